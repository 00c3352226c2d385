#include "families/rejection.hpp"

#include <bit>

namespace ntru::testing {
namespace {

class NtruCcaSet : public CcaSet {
protected:
    ByteView rejection_key() const override { return keys.secret_key.bytes().last(32); }

    Bytes rejection_secret(ByteView ciphertext) const override {
        if (set.family() != "ntru-hrss-boringssl")
            return digest(sha3_256, {rejection_key(), ciphertext});
        Bytes secret(32);
        hmac_sha256(secret, rejection_key(), ciphertext);
        return secret;
    }

    // c = r·h + m for a constant r, which needs no product. HRSS lifts m = 0 to 0.
    Bytes craft(int r, int ones, int minus_ones) const {
        const int bits = std::countr_zero(static_cast<unsigned>(value("q")));
        Bytes ciphertext = copy_of(keys.public_key.bytes());
        for (int i = 0; i < value("n") - 1; ++i) {
            const int m = i < ones ? 1 : i < ones + minus_ones ? -1 : 0;
            set_field(ciphertext, i, bits, r * field(ciphertext, i, bits) + m);
        }
        return ciphertext;
    }
};

TEST_P(NtruCcaSet, GivesTheRejectionSecretForAChangeInEveryByteAndEveryPaddingBit) {
    expect_every_change_to_be_rejected();
}

TEST_P(NtruCcaSet, RejectsCiphertextsThatBreakOneRule) {
    const int half = set.family() == "ntru-hps" ? value("w") / 2 : 0;
    EXPECT_FALSE(rejects(craft(1, half, half)));
    EXPECT_FALSE(rejects(craft(-1, half, half)));
    EXPECT_TRUE(rejects(craft(2, half, half))) << "r is not ternary";
    EXPECT_TRUE(rejects(craft(-2, half, half))) << "r is not ternary";
    if (half == 0) return;
    EXPECT_TRUE(rejects(craft(1, half - 1, half - 1))) << "m is too light";
    EXPECT_TRUE(rejects(craft(1, half + 1, half + 1))) << "m is too heavy";
    EXPECT_TRUE(rejects(craft(1, half + 1, half - 1))) << "m is unbalanced";
}

TEST_P(NtruCcaSet, NoticesDamageToAnyOtherPartOfASecretKeyThanItsRejectionKey) {
    expect_damage_to_be_noticed_outside(rejection_key());
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, NtruCcaSet,
                         ::testing::ValuesIn(cca_sets_of({"ntru-hps", "ntru-hrss",
                                                          "ntru-hrss-boringssl"})),
                         name_of_case);

}  // namespace
}  // namespace ntru::testing
