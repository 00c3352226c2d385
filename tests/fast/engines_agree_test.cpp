// The engines share no arithmetic, sampling or packing, so each is the other's test.
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "catalogue/family.hpp"
#include "ntru/kem.hpp"
#include "params/set_data.hpp"
#include "support/seeded.hpp"
#include "unpublished_sets.hpp"

namespace ntru {
namespace {

struct Keys {
    Bytes public_key;
    Bytes secret_key;

    explicit Keys(const Sizes& sizes)
        : public_key(sizes.public_key), secret_key(sizes.secret_key) {}
    bool operator==(const Keys&) const = default;
};

Bytes with_flipped_bit(Bytes bytes, std::size_t bit) {
    bytes[bit / 8 % bytes.size()] ^= static_cast<std::uint8_t>(1 << bit % 8);
    return bytes;
}

/// The honest bytes, changed ones, and those that decode to the most extreme coefficients.
std::vector<Bytes> variants_of(const Bytes& honest, RandomSource& random) {
    std::array<std::uint32_t, 1> bit{};
    random.draw_words(bit);
    return {honest,
            with_flipped_bit(honest, bit[0]),
            with_flipped_bit(honest, 8 * honest.size() - 1),
            testing::random_bytes(random, honest.size()),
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
    auto random = testing::seeded(sizes.secret_key);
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
    auto plain_random = testing::seeded(1);
    auto random = testing::seeded(1);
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

bool cannot_fail(const ParameterSet& set) {
    return std::ranges::none_of(set.labels(),
                                [](const Label& l) { return l.name == "unreliable"; });
}

class EveryFamily : public ::testing::TestWithParam<const char*> {};

TEST_P(EveryFamily, GivesTheSameBytesOnEveryEngineForUnpublishedSets) {
    const Family& family = *find_family(GetParam());
    const std::vector<ParameterSet> sets = testing::unpublished_sets(GetParam());
    ASSERT_GE(sets.size(), 40U);
    for (const ParameterSet& set : sets) {
        SCOPED_TRACE(set.to_string());
        const Values& values = SetData::of(set).values();
        const Transcript expected = run(*family.ntl.make_kem(values, Strategy::ntl));
        EXPECT_TRUE(expected.secrets_agree || !cannot_fail(set));

        ASSERT_EQ(why_not_fast(set), std::nullopt);
        for (const BackEnd isa : available_back_ends()) {
            SCOPED_TRACE(name_of(isa));
            const auto fast = family.fast(isa).make_kem(values);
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
}

INSTANTIATE_TEST_SUITE_P(Fast, EveryFamily,
                         ::testing::Values("ntru-hps", "ntru-hrss", "sntrup", "ntrulpr", "newhope",
                                           "ntru-ees"));

// The fast engine hides a message's length, so each one moves its hashes' padding elsewhere.
TEST(ShortMessages, OfEveryLengthPassFromOneEngineToTheOther) {
    for (const char* name : {"ees439ep1", "ees743ep1"}) {
        const Kem fast{ParameterSet::named(name)};
        const Kem reference{fast.set(), Engine::reference};
        auto random = testing::seeded(2);
        const KeyPair keys = fast.generate_keys(random);
        for (std::size_t size = 0; size <= fast.max_message_size(); ++size) {
            const Bytes message = testing::random_bytes(random, size);
            const Ciphertext sent = reference.encrypt_message(keys.public_key, message, random);
            const auto received = fast.decrypt_message(keys.secret_key, sent);
            ASSERT_TRUE(received && same_bytes(*received, message)) << name << " " << size;
        }
        EXPECT_EQ(fast.max_message_size(), fast.set().value("n") == 439 ? 65U : 106U);
    }
}

}  // namespace
}  // namespace ntru
