// What holds for every family of signatures, on each of its engines.
#include "support/changes.hpp"
#include "support/errors.hpp"
#include "support/every_family.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

const Bytes message{'s', 'i', 'g', 'n', 'e', 'd'};

TEST_P(EverySigner, SignsInBothFormsWithinTheSizesThatItsRulesGive) {
    for (const ParameterSet& set : usual_sets(family)) {
        const auto [public_key, secret_key] = signing_keys(set);
        const std::vector<Signer> signers = signers_for(set);
        ASSERT_FALSE(signers.empty()) << set.to_string();
        for (const Signer& signer : signers) {
            SCOPED_TRACE(trace_of(signer));
            EXPECT_TRUE(signer.is_consistent(public_key));
            EXPECT_TRUE(signer.public_key_of(secret_key).value_or(public_key) == public_key);
            SeededRandom random = seeded(1);
            const PreparedSigningKey key = signer.prepare(secret_key);
            const Signature compressed = key.sign(message, random);
            const Signature padded = key.sign(message, random, SignatureForm::padded);
            EXPECT_LE(compressed.bytes().size(), set.sizes().longest_signature);
            EXPECT_EQ(padded.bytes().size(), set.sizes().signature);
            EXPECT_TRUE(signers.back().verify(public_key, message, compressed));
            EXPECT_TRUE(signers.back().verify(public_key, message, padded));

            const SignedMessage parts =
                signer.split_signed_message(signer.join_signed_message(compressed, message));
            EXPECT_TRUE(parts.signature == compressed && parts.message == message);
        }
    }
}

TEST_P(EverySigner, RejectsAnotherMessageAnotherKeyAndAnAlteredSignature) {
    for (const ParameterSet& set : quick_sets()) {
        const KeyPair keys = signing_keys(set);
        const PublicKey stranger = signing_keys(set, 1).public_key;
        for (const Signer& signer : signers_for(set)) {
            SCOPED_TRACE(trace_of(signer));
            SeededRandom random = seeded(2);
            const Signature signature = signer.sign(keys.secret_key, message, random);
            const PreparedVerifyingKey key = signer.prepare(keys.public_key);
            ASSERT_TRUE(key.verify(message, signature));
            EXPECT_FALSE(key.verify(with_flipped_bit(message, 0), signature));
            EXPECT_FALSE(signer.verify(stranger, message, signature));
            for (std::size_t i = 0; i < 20; ++i) {
                Bytes altered = copy_of(signature.bytes());
                altered[i * (altered.size() - 1) / 19] ^= 0xFF;
                EXPECT_FALSE(key.verify(message, {set, altered})) << i;
            }
        }
    }
}

TEST_P(EverySigner, RefusesASecretKeyThatWasOverwritten) {
    for (const ParameterSet& set : quick_sets()) {
        const SecretKey sound = signing_keys(set).secret_key;
        Bytes bytes = copy_of(sound.bytes());
        std::fill_n(bytes.begin() + 1, 8, 0);
        const SecretKey damaged{set, bytes};
        for (const Signer& signer : signers_for(set)) {
            SCOPED_TRACE(trace_of(signer));
            EXPECT_TRUE(signer.is_consistent(sound));
            EXPECT_FALSE(signer.is_consistent(damaged));
            EXPECT_TRUE(
                refuses([&] { signer.sign(damaged, message); }, {"not a sound secret key"}));
        }
    }
}

TEST_P(EverySigner, TakesNoArbitraryBytesForAKeyOrASignature) {
    SeededRandom random = seeded(3);
    for (const ParameterSet& set : quick_sets()) {
        const Sizes& sizes = set.sizes();
        const KeyPair keys = signing_keys(set);
        for (const Signer& signer : signers_for(set)) {
            SCOPED_TRACE(trace_of(signer));
            const Signature signature = signer.sign(keys.secret_key, message, random);
            for (const int fill : {0x00, 0xFF, -1}) {
                // The first byte stays, since a wrong header would end the reading at once.
                const auto junk = [&](std::size_t size, ByteView sound) {
                    Bytes bytes = fill < 0 ? random_bytes(random, size)
                                           : Bytes(size, static_cast<std::uint8_t>(fill));
                    bytes[0] = sound[0];
                    return bytes;
                };
                for (const std::size_t size :
                     {std::size_t{1}, sizes.signature, sizes.longest_signature}) {
                    EXPECT_FALSE(signer.verify(keys.public_key, message,
                                               {set, junk(size, signature.bytes())}));
                }
                EXPECT_FALSE(signer.is_consistent(
                    SecretKey{set, junk(sizes.secret_key, keys.secret_key.bytes())}))
                    << fill;
                const PublicKey key{set, junk(sizes.public_key, keys.public_key.bytes())};
                EXPECT_FALSE(signer.is_consistent(key) && signer.verify(key, message, signature));
            }
        }
    }
}

TEST_P(EveryFastSigner, RunsItsExampleAndItsBuiltInSetsOnTheBackEndThatIsAskedFor) {
    for (const ParameterSet& set : usual_sets(family)) {
        for (const BackEnd back_end : available_back_ends()) {
            const Signer signer{set, back_end};
            EXPECT_EQ(signer.engine(), Engine::fast);
            EXPECT_EQ(signer.isa(), name_of(back_end));
        }
    }
}

}  // namespace
}  // namespace ntru::testing
