// A Signer on a SignatureScheme of the user's own, written with the public headers alone.
#include <gtest/gtest.h>

#include <algorithm>

#include "ntru/key_files.hpp"
#include "ntru/signature_scheme.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

// Both keys are one byte, which must not be zero. A signature is that byte, and then the sum of
// the message's bytes.
class Checksum final : public SignatureScheme {
    struct Summing final : Signing {
        explicit Summing(std::uint8_t key) : sum{key, 0} {}
        void update(ByteView piece) override {
            for (const std::uint8_t byte : piece) sum[1] = static_cast<std::uint8_t>(sum[1] + byte);
        }
        Bytes finish() override { return sum; }
        Bytes sum;
    };

    struct Comparing final : Verifying {
        Comparing(std::uint8_t key, ByteView given) : expected(key), signature(given) {}
        void update(ByteView piece) override { expected.update(piece); }
        bool finish() override { return std::ranges::equal(expected.finish(), signature); }
        Summing expected;
        ByteView signature;
    };

    struct Key final : SigningKey, VerifyingKey {
        explicit Key(std::uint8_t given) : byte(given) {}
        std::unique_ptr<Signing> start(SignatureForm /*form*/,
                                       RandomSource& /*random*/) const override {
            return std::make_unique<Summing>(byte);
        }
        std::unique_ptr<Verifying> start(ByteView signature) const override {
            return std::make_unique<Comparing>(byte, signature);
        }
        std::uint8_t byte;
    };

    static std::shared_ptr<const Key> load(ByteView key) {
        return key[0] == 0 ? nullptr : std::make_shared<Key>(key[0]);
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        random.draw(secret_key);
        public_key[0] = secret_key[0] |= 1;
    }
    std::shared_ptr<const SigningKey> load_secret_key(ByteView key) const override {
        return load(key);
    }
    std::shared_ptr<const VerifyingKey> load_public_key(ByteView key) const override {
        return load(key);
    }
};

constexpr Sizes sizes{1, 1, 0, 0, 2, 2};

class CustomSigner : public ::testing::Test {
protected:
    const Signer signer{"checksum", sizes, std::make_shared<Checksum>()};
    const ParameterSet set = signer.set();
    const SecretKey secret_key{set, Bytes{7}};
    const PublicKey public_key{set, Bytes{7}};
    const Bytes message{1, 2, 3};
    const Signature signature{set, Bytes{7, 6}};
};

TEST_F(CustomSigner, RunsItsSchemeUnderACustomSet) {
    EXPECT_EQ(signer.engine(), Engine::custom);
    EXPECT_EQ(set.to_string(), "custom checksum");
    EXPECT_TRUE(set.signs() && set.sizes() == sizes);
    EXPECT_TRUE(signer.sign(secret_key, message) == signature);
    EXPECT_TRUE(signer.verify(public_key, message, signature));
    EXPECT_FALSE(signer.verify(public_key, Bytes{1, 2}, signature));

    SeededRandom random = seeded(1), copy = random;
    const KeyPair keys = signer.generate_keys(random);
    EXPECT_EQ(keys.secret_key.bytes()[0], random_bytes(copy, 1)[0] | 1);
    EXPECT_TRUE(signer.verify(keys.public_key, message, signer.sign(keys.secret_key, message)));
}

TEST_F(CustomSigner, GetsTheDefaultsOfAFixedLengthSignature) {
    EXPECT_FALSE(signer.public_key_of(secret_key));
    EXPECT_TRUE(signer.in_form(signature, SignatureForm::padded) == signature);
    EXPECT_FALSE(signer.why_malformed(signature.bytes()));
    EXPECT_TRUE(signer.why_malformed(Bytes{7}).value_or("").starts_with("it has 1 bytes, not 2"));

    const Bytes joined{7, 6, 1, 2, 3};
    EXPECT_EQ(signer.join_signed_message(signature, message), joined);
    const SignedMessage parts = signer.split_signed_message(joined);
    EXPECT_TRUE(parts.signature == signature && parts.message == message);
    EXPECT_TRUE(refuses([&] { signer.split_signed_message(Bytes{7}); }, {"not a signed message"}));
}

TEST_F(CustomSigner, KeepsItsSchemeAliveWhileAStreamRuns) {
    auto scheme = std::make_shared<Checksum>();
    const std::weak_ptr<Checksum> watcher = scheme;
    SigningStream stream = Signer{"checksum", sizes, std::move(scheme)}.prepare(secret_key).start();
    stream.update(Bytes{1});
    stream.update(Bytes{2, 3});
    EXPECT_FALSE(watcher.expired());
    EXPECT_TRUE(stream.finish() == signature);
    EXPECT_TRUE(watcher.expired());
}

TEST_F(CustomSigner, RefusesKeysThatItsSchemeDoesNotLoadAndThoseOfAnotherIdentity) {
    const SecretKey zero{set, Bytes{0}};
    EXPECT_FALSE(signer.is_consistent(zero));
    EXPECT_FALSE(signer.is_consistent(PublicKey{set, Bytes{0}}));
    EXPECT_TRUE(refuses([&] { signer.sign(zero, message); }, {"not a sound secret key"}));
    const Signer other{"other", sizes, std::make_shared<Checksum>()};
    EXPECT_TRUE(refuses([&] { other.sign(secret_key, message); }, {"belongs to"}));
}

TEST_F(CustomSigner, ReadsItsOwnPem) {
    const KeyFile file = KeyFile::parse(output_of(signature, "-").bytes, "file", {}, set);
    EXPECT_TRUE(file.content == Content::signature && same_bytes(file.bytes, signature.bytes()));
}

TEST_F(CustomSigner, NeedsASchemeAndTheSizesOfOne) {
    EXPECT_TRUE(refuses([&] { Signer{set}; }, {"needs its SignatureScheme"}));
    EXPECT_TRUE(refuses([] { Signer{"checksum", sizes, nullptr}; }, {"null pointer"}));
    for (const Sizes& wrong : {Sizes{1, 1, 2, 2}, Sizes{1, 1, 0, 0, 2, 1}}) {
        EXPECT_TRUE(refuses(
            [&] {
                Signer{"checksum", wrong, std::make_shared<Checksum>()};
            },
            {"not the sizes of a signature scheme"}));
    }
}

}  // namespace
}  // namespace ntru::testing
