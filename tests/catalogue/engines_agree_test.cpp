// The engines share no arithmetic, sampling or packing, so each is the other's test.
#include <array>
#include <string>
#include <vector>

#include "support/changes.hpp"
#include "support/every_family.hpp"
#include "support/recipe.hpp"
#include "support/seeded.hpp"
#include "support/unpublished_sets.hpp"

namespace ntru::testing {
namespace {

struct Keys {
    Bytes public_key;
    Bytes secret_key;

    explicit Keys(const Sizes& sizes)
        : public_key(sizes.public_key), secret_key(sizes.secret_key) {}
    bool operator==(const Keys&) const = default;
};

/// The honest bytes, changed ones, and those that decode to the most extreme coefficients.
std::vector<Bytes> variants_of(const Bytes& honest, RandomSource& random) {
    std::array<std::uint32_t, 1> bit{};
    random.draw_words(bit);
    return {honest,
            with_flipped_bit(honest, bit[0]),
            with_flipped_bit(honest, 8 * honest.size() - 1),
            random_bytes(random, honest.size()),
            Bytes(honest.size(), 0x00),
            Bytes(honest.size(), 0xFF)};
}

/// Everything that a scheme computes from one seed, each part under a name.
struct Transcript {
    std::vector<std::pair<std::string, Bytes>> entries;
    bool secrets_agree = false;
};

Transcript run(const Scheme& scheme) {
    const Sizes sizes = scheme.sizes();
    auto random = seeded(sizes.secret_key);
    Transcript transcript;
    const auto record = [&](const char* name, const Bytes& bytes) {
        transcript.entries.emplace_back(name, bytes);
    };

    Keys keys{sizes};
    Bytes ciphertext(sizes.ciphertext);
    Bytes secret(sizes.shared_secret);
    Bytes received(sizes.shared_secret);
    scheme.generate_keys(keys.public_key, keys.secret_key, random);
    scheme.encapsulate(ciphertext, secret, keys.public_key, random);
    scheme.decapsulate(received, ciphertext, keys.secret_key);
    transcript.secrets_agree = received == secret;
    record("public key", keys.public_key);
    record("secret key", keys.secret_key);

    for (const Bytes& public_key : variants_of(keys.public_key, random)) {
        Bytes sent(sizes.ciphertext);
        try {
            scheme.encapsulate(sent, secret, public_key, random);
        } catch (const Error&) {
            record("refused public key", public_key);
            continue;
        }
        record("ciphertext", sent);
        record("encapsulated secret", secret);
    }
    const std::vector<Bytes> ciphertexts = variants_of(ciphertext, random);
    const std::vector<Bytes> secret_keys = variants_of(keys.secret_key, random);
    for (std::size_t i = 0; i < ciphertexts.size(); ++i) {
        scheme.decapsulate(secret, ciphertexts[i], keys.secret_key);
        record("secret of a tampered ciphertext", secret);
        scheme.decapsulate(secret, ciphertexts[i < 3 ? 0 : i], secret_keys[i]);
        record("secret under a damaged key", secret);
    }
    for (const Bytes& secret_key : {secret_keys[0], secret_keys[1], secret_keys[4]}) {
        record("consistency", {scheme.is_consistent(secret_key)});
    }
    for (std::size_t size = scheme.max_message_size(); size > 0; size /= 3) {
        scheme.encrypt_message(ciphertext, Bytes(size - 1, 0xA5), keys.public_key, random);
        record("encrypted message", ciphertext);
        record("decrypted", {scheme.decrypt_message(ciphertext, keys.secret_key).has_value()});
    }
    record("recovered public key", scheme.public_key_of(keys.secret_key).value_or(Bytes{}));
    return transcript;
}

void expect_shortcuts_change_nothing(const Scheme& scheme) {
    const Sizes sizes = scheme.sizes();
    auto plain_random = seeded(1);
    auto random = seeded(1);
    std::vector<Keys> plain(3, Keys{sizes});
    std::vector<Keys> batch = plain;
    std::vector<Scheme::KeyPairBuffers> buffers;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        scheme.generate_keys(plain[i].public_key, plain[i].secret_key, plain_random);
        buffers.push_back({batch[i].public_key, batch[i].secret_key});
    }
    scheme.generate_key_batch(buffers, random);
    EXPECT_TRUE(batch == plain);

    std::array<Bytes, 2> ciphertexts{Bytes(sizes.ciphertext), Bytes(sizes.ciphertext)};
    std::array<Bytes, 2> secrets{Bytes(sizes.shared_secret), Bytes(sizes.shared_secret)};
    scheme.encapsulate(ciphertexts[0], secrets[0], plain[0].public_key, plain_random);
    scheme.prepare_public_key(plain[0].public_key)(ciphertexts[1], secrets[1], random);
    EXPECT_EQ(ciphertexts[0], ciphertexts[1]);
    EXPECT_EQ(secrets[0], secrets[1]);
    scheme.decapsulate(secrets[0], ciphertexts[0], plain[0].secret_key);
    scheme.prepare_secret_key(plain[0].secret_key)(secrets[1], ciphertexts[0]);
    EXPECT_EQ(secrets[0], secrets[1]);
}

void expect_engines_to_agree(const ParameterSet& set) {
    SCOPED_TRACE(set.to_string());
    const std::vector<NamedScheme> schemes = schemes_for(set);
    ASSERT_EQ(schemes.size(), 1 + available_back_ends().size()) << "an engine is missing";
    const Transcript expected = run(*schemes.front().scheme);
    EXPECT_TRUE(expected.secrets_agree || has_label(set, "unreliable"));

    for (const auto& [engine, fast] : std::span{schemes}.subspan(1)) {
        SCOPED_TRACE(engine);
        ASSERT_EQ(fast->sizes(), set.sizes());
        const Transcript actual = run(*fast);
        ASSERT_EQ(actual.entries.size(), expected.entries.size());
        for (std::size_t i = 0; i < expected.entries.size(); ++i) {
            ASSERT_TRUE(actual.entries[i] == expected.entries[i])
                << "entry " << i << ": " << expected.entries[i].first;
        }
        expect_shortcuts_change_nothing(*fast);
    }
}

// A definition may allow few sets, as Falcon's does. A recipe's draws must give the full number.
Sets enough_unpublished_sets(const Family& family) {
    Sets sets = unpublished_sets(family);
    const bool has_draw = recipe_for(family.definition.name).draw != nullptr;
    EXPECT_GE(sets.size(), has_draw ? unpublished_sets_per_family : 1);
    ::testing::Test::RecordProperty("sets", static_cast<int>(sets.size()));
    return sets;
}

TEST_P(EveryFastKem, GivesTheSameBytesOnEveryEngineForItsExampleAndItsBuiltInSets) {
    for (const ParameterSet& set : usual_sets(family)) expect_engines_to_agree(set);
}

TEST_P(EveryFastKem, GivesTheSameBytesOnEveryEngineForUnpublishedSets) {
    for (const ParameterSet& set : enough_unpublished_sets(family)) expect_engines_to_agree(set);
}

Bytes signed_by(const Signer& signer) {
    SeededRandom random = seeded(1);
    const auto [public_key, secret_key] = signer.generate_keys(random);
    Bytes all = copy_of(public_key.bytes());
    all.insert(all.end(), secret_key.bytes().begin(), secret_key.bytes().end());
    for (const SignatureForm form : {SignatureForm::compressed, SignatureForm::padded}) {
        const Signature signature = signer.sign(secret_key, all, random, form);
        EXPECT_TRUE(signer.verify(public_key, all, signature)) << trace_of(signer);
        all.insert(all.end(), signature.bytes().begin(), signature.bytes().end());
    }
    return all;
}

TEST_P(EveryFastSigner, GivesTheSameBytesOnEveryEngineForPublishedAndUnpublishedSets) {
    for (const Sets& sets : {usual_sets(family), enough_unpublished_sets(family)}) {
        for (const ParameterSet& set : sets) {
            const std::vector<Signer> signers = signers_for(set);
            const Bytes expected = signed_by(signers.at(0));
            for (const Signer& signer : std::span{signers}.subspan(1)) {
                EXPECT_TRUE(signed_by(signer) == expected) << trace_of(signer);
            }
        }
    }
}

}  // namespace
}  // namespace ntru::testing
