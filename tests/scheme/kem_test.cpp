#include "ntru/kem.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <thread>
#include <type_traits>

#include "ntru/key_files.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

static_assert(!std::is_constructible_v<Ciphertext, PublicKey>);
static_assert(!std::is_constructible_v<PublicKey, SecretKey>);

// The ciphertext is the secret, and both keys are one random string.
class InTheClear final : public Scheme {
    Sizes sizes() const override { return {4, 4, 8, 8}; }
    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        random.draw(secret_key);
        std::ranges::copy(secret_key, public_key.begin());
    }
    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView /*public_key*/,
                     RandomSource& random) const override {
        random.draw(secret);
        std::ranges::copy(secret, ciphertext.begin());
    }
    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView /*secret_key*/) const override {
        std::ranges::copy(ciphertext, secret.begin());
    }
};

Kem custom_kem(std::string_view identity) { return {identity, std::make_shared<InTheClear>()}; }

TEST(Kem, RefusesKeysOfAnotherSetEvenOfTheSameLength) {
    const Kem kem{ParameterSet::named("ntruhps2048509")};
    const Kem other{ParameterSet::parse("ntru-hps n=509 q=2048 w=252")};
    const KeyPair ours = kem.generate_keys();
    const KeyPair theirs = other.generate_keys();
    const Ciphertext foreign = other.encapsulate(theirs.public_key).ciphertext;
    EXPECT_TRUE(
        refuses([&] { kem.encapsulate(theirs.public_key); }, {"public key", "w=252", "w=254"}));
    EXPECT_TRUE(refuses([&] { kem.decapsulate(ours.secret_key, foreign); }, {"ciphertext"}));
    EXPECT_TRUE(refuses([&] { kem.prepare(theirs.secret_key); }, {"secret key"}));
    EXPECT_TRUE(
        refuses([&] { kem.prepare(ours.secret_key).decapsulate(foreign); }, {"ciphertext"}));
}

TEST(Keys, RefuseTheWrongLength) {
    EXPECT_TRUE(refuses([] { PublicKey(ParameterSet::named("sntrup761"), Bytes(1157)); },
                        {"1158 bytes, not 1157"}));
}

TEST(Kem, ServesSeveralThreadsAtOnce) {
    const Kem kem{ParameterSet::named("sntrup653")};
    const KeyPair keys = kem.generate_keys();
    const auto exchange = [&] {
        for (int i = 0; i < 200; ++i) {
            const Encapsulation sent = kem.encapsulate(keys.public_key);
            ASSERT_TRUE(kem.decapsulate(keys.secret_key, sent.ciphertext) == sent.secret);
        }
    };
    const std::jthread other{exchange};
    exchange();
}

TEST(CustomScheme, RunsUnderAnIdentityThatNoBuiltInSetHas) {
    const Kem kem = custom_kem("sntrup p=761 q=4591 w=286");
    EXPECT_NE(kem.set(), ParameterSet::named("sntrup761"));
    EXPECT_EQ(kem.engine(), Engine::custom);
    const KeyPair keys = kem.generate_keys();
    const Encapsulation sent = kem.encapsulate(keys.public_key);
    EXPECT_TRUE(same_bytes(sent.ciphertext.bytes(), sent.secret.bytes()));
    EXPECT_TRUE(kem.decapsulate(keys.secret_key, sent.ciphertext) == sent.secret);
    EXPECT_TRUE(refuses([&] { custom_kem("other").encapsulate(keys.public_key); }, {"belongs to"}));
    EXPECT_TRUE(refuses([&] { const Kem again{kem.set()}; }, {"needs its Scheme"}));
    EXPECT_TRUE(refuses([] { custom_kem("two\nlines"); }, {"two\\x0alines"}));
}

TEST(CustomScheme, ReadsItsOwnPemAndNoOther) {
    const Kem kem = custom_kem("my variant: n=3");
    const SecretKey key = kem.generate_keys().secret_key;
    const SecretBytes pem = output_of(key, "-").bytes;
    EXPECT_TRUE(same_bytes(KeyFile::parse(pem, "key", {}, kem.set()).bytes, key.bytes()));
    EXPECT_TRUE(refuses([&] { KeyFile::parse(pem, "key"); }, {"custom my variant: n=3"}));
}

}  // namespace
}  // namespace ntru::testing
