#include "families/rejection.hpp"

namespace ntru::testing {
namespace {

class NtruPrimeCcaSet : public CcaSet {
protected:
    ByteView rejection_key() const override {
        const std::size_t size = set.family() == "sntrup" ? (value("p") + 3) / 4 : 32;
        return keys.secret_key.bytes().last(size + 32).first(size);
    }

    Bytes rejection_secret(ByteView ciphertext) const override {
        const ByteView key = rejection_key();
        const Bytes input =
            set.family() == "sntrup" ? digest(sha512, {Bytes{3}, key}) : copy_of(key);
        return digest(sha512, {Bytes{0}, input, ciphertext});
    }
};

TEST_P(NtruPrimeCcaSet, GivesTheRejectionSecretForAChangeInEveryByteAndEveryPaddingBit) {
    expect_every_change_to_be_rejected();
}

// The mixed radix ends in one number, mod m, in whole bytes. Adding m changes no coefficient.
TEST_P(NtruPrimeCcaSet, RejectsCiphertextsThatBreakOneRule) {
    std::vector<int> moduli(value("p"), (value("q") + 2) / 3);
    std::size_t start = 0;
    while (moduli.size() > 1) {
        std::vector<int> next;
        for (std::size_t i = 0; i < moduli.size(); i += 2) {
            int m = moduli[i] * (i + 1 < moduli.size() ? moduli[i + 1] : 1);
            for (; m >= 16384; m = (m + 255) / 256) ++start;
            next.push_back(m);
        }
        moduli = next;
    }
    const int bits = moduli[0] > 256 ? 16 : 8;
    Bytes ciphertext;
    int alias = 1 << bits;
    for (int tries = 0; alias >> bits != 0; ++tries) {
        ASSERT_LT(tries, 1000);
        ciphertext = honest();
        alias = field(ByteView{ciphertext}.subspan(start), 0, bits) + moduli[0];
    }
    for (int i = 0; i < bits / 8; ++i)
        ciphertext[start + i] = static_cast<std::uint8_t>(alias >> 8 * i);
    EXPECT_TRUE(rejects(ciphertext)) << "it is not canonical";

    // A sender with another w makes a ciphertext that is sound in all but its weight.
    const Kem lighter{ParameterSet::parse(set.family() + " p=" + std::to_string(value("p")) +
                                          " q=" + std::to_string(value("q")) +
                                          " w=" + std::to_string(value("w") - 2))};
    const PublicKey key{lighter.set(), keys.public_key.bytes()};
    EXPECT_TRUE(rejects(lighter.encapsulate(key, random).ciphertext.bytes()));
}

TEST_P(NtruPrimeCcaSet, NoticesDamageToAnyOtherPartOfASecretKeyThanItsRejectionKey) {
    expect_damage_to_be_noticed_outside(rejection_key());
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, NtruPrimeCcaSet,
                         ::testing::ValuesIn(cca_sets_of({"sntrup", "ntrulpr"})), name_of_case);

}  // namespace
}  // namespace ntru::testing
