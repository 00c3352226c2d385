// What holds for every family of KEMs, on each of its engines.
#include <functional>

#include "ntru/analysis.hpp"
#include "support/changes.hpp"
#include "support/every_family.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

bool exchanges_a_secret(const Kem& sender, const Kem& recipient, RandomSource& random) {
    const KeyPair keys = recipient.generate_keys(random);
    const Encapsulation sent = sender.encapsulate(keys.public_key, random);
    return recipient.decapsulate(keys.secret_key, sent.ciphertext) == sent.secret;
}

TEST_P(EveryKem, ExchangesASecretBetweenItsEngines) {
    for (const ParameterSet& set : usual_sets(family)) {
        const std::vector<Kem> kems = kems_for(set);
        ASSERT_FALSE(kems.empty()) << set.to_string();
        SeededRandom random = seeded(1);
        for (const Kem& recipient : kems) {
            const auto exchange = [&] {
                return exchanges_a_secret(kems.back(), recipient, random);
            };
            if (exchange()) continue;
            SCOPED_TRACE(trace_of(recipient));
            ASSERT_TRUE(has_label(set, "unreliable"));
            const bool fails_mostly = failure_rate(set).log2.value() > -1;
            EXPECT_TRUE(fails_mostly || exchange() || exchange() || exchange());
        }
    }
}

// The rules and the engines work the sizes out separately.
TEST_P(EveryKem, HasTheSizesThatItsRulesGive) {
    for (const ParameterSet& set : usual_sets(family)) {
        for (const auto& [engine, scheme] : schemes_for(set)) {
            EXPECT_EQ(scheme->sizes(), set.sizes()) << set.to_string() << " on " << engine;
        }
    }
}

TEST_P(EveryKem, MakesKeysThatAreSoundAndBelongTogether) {
    for (const ParameterSet& set : sample_sets(family)) {
        for (const Kem& kem : kems_for(set)) {
            SCOPED_TRACE(trace_of(kem));
            SeededRandom random = seeded(2);
            const auto [public_key, secret_key] = kem.generate_keys(random);
            EXPECT_TRUE(kem.is_consistent(secret_key));
            EXPECT_EQ(kem.why_unsound(public_key), std::nullopt);
            const std::optional<PublicKey> recovered = kem.public_key_of(secret_key);
            EXPECT_TRUE(recovered ? *recovered == public_key : !is_cca(set));
        }
    }
}

TEST_P(EveryKem, NoticesASecretKeyThatWasOverwritten) {
    for (const ParameterSet& set : sample_sets(family)) {
        for (const Kem& kem : kems_for(set)) {
            SeededRandom random = seeded(2);
            const SecretKey key = kem.generate_keys(random).secret_key;
            const std::size_t size = key.bytes().size();
            for (const std::size_t at : {std::size_t{0}, size / 2}) {
                Bytes damaged = copy_of(key.bytes());
                std::fill_n(&damaged[at], std::min<std::size_t>(4, size - at), 0xFF);
                EXPECT_FALSE(kem.is_consistent({set, damaged})) << trace_of(kem) << ", at " << at;
            }
        }
    }
}

void expect_secrets_from(const Scheme& scheme, const std::function<Bytes(std::size_t)>& junk) {
    const Sizes sizes = scheme.sizes();
    const Bytes unwritten(sizes.shared_secret);
    Bytes secret = unwritten;
    scheme.decapsulate(secret, junk(sizes.ciphertext), junk(sizes.secret_key));
    EXPECT_NE(secret, unwritten);
    EXPECT_NO_THROW(scheme.public_key_of(junk(sizes.secret_key)));
    EXPECT_NO_THROW(scheme.is_consistent(junk(sizes.secret_key)));

    const Bytes public_key = junk(sizes.public_key);
    Bytes ciphertext(sizes.ciphertext);
    SeededRandom random = seeded(4);
    secret = unwritten;
    try {
        scheme.encapsulate(ciphertext, secret, public_key, random);
        EXPECT_NE(secret, unwritten);
    } catch (const Error& error) {
        EXPECT_TRUE(scheme.why_unsound(public_key)) << error.what();
    }
}

TEST_P(EveryKem, GivesASecretForAnyBytesUnlessItCallsThePublicKeyUnsound) {
    SeededRandom random = seeded(3);
    for (const ParameterSet& set : quick_sets()) {
        for (const auto& [engine, scheme] : schemes_for(set)) {
            SCOPED_TRACE(set.to_string() + " on " + engine);
            expect_secrets_from(*scheme, [](std::size_t size) { return Bytes(size, 0x00); });
            expect_secrets_from(*scheme, [](std::size_t size) { return Bytes(size, 0xFF); });
            expect_secrets_from(*scheme,
                                [&](std::size_t size) { return random_bytes(random, size); });
        }
    }
}

TEST_P(EveryKem, GivesThePlainCallsBytesInBatchesAndWithPreparedKeys) {
    for (const ParameterSet& set : sample_sets(family)) {
        const Kem kem{set, Engine::automatic};
        SCOPED_TRACE(trace_of(kem));
        SeededRandom plain = seeded(1);
        SeededRandom shortcut = seeded(1);
        const std::vector<KeyPair> batch = kem.generate_key_batch(3, shortcut);
        ASSERT_EQ(batch.size(), 3U);
        for (const KeyPair& keys : batch) {
            const KeyPair single = kem.generate_keys(plain);
            EXPECT_TRUE(keys.public_key == single.public_key &&
                        keys.secret_key == single.secret_key);
        }
        const KeyPair& keys = batch.front();
        const Encapsulation sent = kem.prepare(keys.public_key).encapsulate(shortcut);
        const Encapsulation expected = kem.encapsulate(keys.public_key, plain);
        EXPECT_TRUE(sent.ciphertext == expected.ciphertext && sent.secret == expected.secret);
        // The Kem that prepares this key is gone before the key is used.
        const PreparedSecretKey prepared = Kem{set, Engine::automatic}.prepare(keys.secret_key);
        EXPECT_TRUE(prepared.decapsulate(sent.ciphertext) ==
                    kem.decapsulate(keys.secret_key, sent.ciphertext));
    }
}

TEST_P(EveryKem, WritesThePlainCallsBytesIntoTheCallersMemory) {
    for (const ParameterSet& set : sample_sets(family)) {
        const Kem kem{set, Engine::automatic};
        SCOPED_TRACE(trace_of(kem));
        SeededRandom plain = seeded(1);
        const KeyPair keys = kem.generate_keys(plain);
        const Encapsulation sent = kem.encapsulate(keys.public_key, plain);

        // Unlike the plain calls' memory, this does not start as zeros.
        const Sizes& sizes = set.sizes();
        Bytes public_key(sizes.public_key, 0xFF), secret_key(sizes.secret_key, 0xFF);
        Bytes ciphertext(sizes.ciphertext, 0xFF), secret(sizes.shared_secret, 0xFF),
            received = secret;
        SeededRandom random = seeded(1);
        kem.generate_keys_into(public_key, secret_key, random);
        kem.encapsulate_into(ciphertext, secret, public_key, random);
        kem.decapsulate_into(received, ciphertext, secret_key);
        EXPECT_TRUE(same_bytes(public_key, keys.public_key.bytes()));
        EXPECT_TRUE(same_bytes(secret_key, keys.secret_key.bytes()));
        EXPECT_TRUE(same_bytes(ciphertext, sent.ciphertext.bytes()));
        EXPECT_TRUE(same_bytes(secret, sent.secret.bytes()));
        EXPECT_TRUE(
            same_bytes(received, kem.decapsulate(keys.secret_key, sent.ciphertext).bytes()));
    }
}

TEST_P(EveryFastKem, RunsItsExampleAndItsBuiltInSetsOnTheBackEndThatIsAskedFor) {
    for (const ParameterSet& set : usual_sets(family)) {
        for (const BackEnd back_end : available_back_ends()) {
            const Kem kem{set, back_end};
            EXPECT_EQ(kem.engine(), Engine::fast);
            EXPECT_EQ(kem.isa(), name_of(back_end));
        }
    }
}

}  // namespace
}  // namespace ntru::testing
