#include "families/rejection.hpp"

#include <cmath>

namespace ntru::testing {
namespace {

class EesCcaSet : public CcaSet {
protected:
    ByteView rejection_key() const override {
        const ByteView key = keys.secret_key.bytes();
        return key.first(key.size() - set.sizes().public_key);
    }

    Bytes rejection_secret(ByteView ciphertext) const override {
        return digest(sha256, {rejection_key(), ciphertext});
    }
};

TEST_P(EesCcaSet, GivesTheRejectionSecretForAChangeInEveryByteAndEveryPaddingBit) {
    expect_every_change_to_be_rejected();
}

// A sender whose set differs in one value makes a ciphertext that is sound in all else.
TEST_P(EesCcaSet, RejectsCiphertextsThatBreakOneRule) {
    const auto changed = [&](const std::string& key, const std::string& value) {
        std::string line = set.to_string() + " ";
        const std::size_t start = line.find(" " + key + "=") + key.size() + 2;
        return ParameterSet::parse(line.replace(start, line.find(' ', start) - start, value));
    };
    const Kem other{changed("oid", "9,9,9")};
    const PublicKey key{other.set(), keys.public_key.bytes()};
    EXPECT_TRUE(rejects(other.encapsulate(key, random).ciphertext.bytes())) << "another r";

    for (const std::size_t size : {31, 33}) {
        const Ciphertext sent = kem.encrypt_message(keys.public_key, Bytes(size), random);
        EXPECT_TRUE(kem.decrypt_message(keys.secret_key, sent));
        EXPECT_TRUE(rejects(sent.bytes())) << "a message that is no secret";
    }

    // The last trit holds no bit of the message, and is free unless it is checked.
    for (const int change : {-1, 1}) {
        Bytes ciphertext = honest();
        const int last = value("n") - 1;
        set_field(ciphertext, last, 11, field(ciphertext, last, 11) + change);
        EXPECT_FALSE(kem.decrypt_message(keys.secret_key, {set, ciphertext}));
    }

    // About one honest ciphertext in ten has a trit that is too rare for this recipient.
    const auto dm0 = static_cast<int>(value("n") / 3.0 - 0.8 * std::sqrt(value("n")));
    const Kem strict{changed("dm0", std::to_string(dm0 + 4))};
    const SecretKey same_key{strict.set(), keys.secret_key.bytes()};
    int refused = 0;
    for (int i = 0; i < 100; ++i) {
        refused += strict.decrypt_message(same_key, {strict.set(), honest()}) ? 0 : 1;
    }
    EXPECT_TRUE(refused > 0 && refused < 50) << refused;
}

// The private key itself serves as the rejection key.
TEST_P(EesCcaSet, NoticesDamageToAnyPartOfASecretKey) { expect_damage_to_be_noticed_outside({}); }

INSTANTIATE_TEST_SUITE_P(BuiltIn, EesCcaSet, ::testing::ValuesIn(cca_sets_of({"ntru-ees"})),
                         name_of_case);

}  // namespace
}  // namespace ntru::testing
