#include "families/rejection.hpp"

namespace ntru::testing {
namespace {

class NewHopeCcaSet : public CcaSet {
protected:
    ByteView rejection_key() const override { return keys.secret_key.bytes().last(32); }

    Bytes rejection_secret(ByteView ciphertext) const override {
        return digest(shake256, {rejection_key(), digest(shake256, {ciphertext})});
    }
};

TEST_P(NewHopeCcaSet, GivesTheRejectionSecretForAChangeInEveryByteAndEveryPaddingBit) {
    expect_every_change_to_be_rejected();
}

TEST_P(NewHopeCcaSet, RejectsAnUnreducedCoefficient) {
    Bytes ciphertext = honest();
    int i = 0;
    while (field(ciphertext, i, 14) + value("q") >= 1 << 14) ++i;
    set_field(ciphertext, i, 14, field(ciphertext, i, 14) + value("q"));
    EXPECT_TRUE(rejects(ciphertext)) << "it is not canonical";
}

TEST_P(NewHopeCcaSet, NoticesDamageToAnyOtherPartOfASecretKeyThanItsRejectionKey) {
    expect_damage_to_be_noticed_outside(rejection_key());
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, NewHopeCcaSet, ::testing::ValuesIn(cca_sets_of({"newhope"})),
                         name_of_case);

}  // namespace
}  // namespace ntru::testing
