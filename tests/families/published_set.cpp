#include "families/published_set.hpp"

#include <cstdlib>

#include "ntru/known_answers.hpp"
#include "support/changes.hpp"
#include "support/engines.hpp"
#include "support/paths.hpp"
#include "support/sha256.hpp"
#include "symmetric/hash.hpp"

namespace ntru::testing {
namespace {

using Dialect = SeededRandom::Dialect;

std::string records(const Kem& kem, int count, Dialect dialect = Dialect::nist) {
    KnownAnswers answers{kem, dialect};
    std::string text;
    for (int i = 0; i < count; ++i) text += answers.next_record();
    return text;
}

TEST_P(PublishedSet, GivesItsKnownAnswersOnEveryEngine) {
    const Digests& expected = GetParam();
    const bool has_dialects = !expected.hundred_pqclean_records.empty();
    for (const Kem& kem : kems_for(ParameterSet::named(expected.set))) {
        SCOPED_TRACE(trace_of(kem));
        if (kem.engine() == Engine::reference && std::getenv("NTRU_FULL_TESTS") == nullptr) {
            EXPECT_EQ(sha256_hex(records(kem, 1)), expected.first_record);
            continue;
        }
        EXPECT_EQ(sha256_hex(records(kem, 100)), expected.hundred_records);
        if (has_dialects) {
            EXPECT_EQ(sha256_hex(records(kem, 100, Dialect::pqclean)),
                      expected.hundred_pqclean_records);
        }
    }
}

// Four changes of one bit, all zeros, all ones, and noise.
std::vector<Bytes> tampered_ciphertexts(ByteView sound) {
    const std::size_t size = sound.size();
    std::vector<Bytes> tampered(4, copy_of(sound));
    tampered[0][0] ^= 0x01;
    tampered[1][size / 2] ^= 0x10;
    tampered[2][size - 33] ^= 0x02;
    tampered[3][size - 1] ^= 0x80;
    tampered.emplace_back(size, 0x00);
    tampered.emplace_back(size, 0xff);
    shake256(tampered.emplace_back(size), {});
    return tampered;
}

TEST_P(PublishedSet, GivesThePublishedSecretsForTamperedCiphertexts) {
    const ParameterSet set = ParameterSet::named(GetParam().set);
    const std::vector<Kem> kems = kems_for(set);
    Bytes seed(SeededRandom::seed_size);
    for (std::size_t i = 0; i < seed.size(); ++i) seed[i] = static_cast<std::uint8_t>(i);
    SeededRandom{seed}.draw(seed);
    SeededRandom first_record{seed};
    const KeyPair keys = kems.back().generate_keys(first_record);
    const Ciphertext sound = kems.back().encapsulate(keys.public_key, first_record).ciphertext;

    for (const Kem& kem : kems) {
        SCOPED_TRACE(trace_of(kem));
        std::string secrets;
        for (const Bytes& ciphertext : tampered_ciphertexts(sound.bytes())) {
            const SharedSecret secret = kem.decapsulate(keys.secret_key, {set, ciphertext});
            secrets.append(secret.bytes().begin(), secret.bytes().end());
        }
        EXPECT_EQ(sha256_hex(secrets), GetParam().tampered_secrets);

        if (const auto path = shared_path("kat/tampered/" + set.name() + ".rsp")) {
            const KnownAnswerReport report = check_known_answers(kem, *path);
            EXPECT_FALSE(report.mismatch);
            EXPECT_EQ(report.records, 7U);
        }
    }
}

TEST_P(SetWithoutPublishedAnswers, KeepsTheBytesThatItsPeerAccepted) {
    for (const Kem& kem : kems_for(ParameterSet::named(GetParam().set))) {
        EXPECT_EQ(sha256_hex(records(kem, 2)).substr(0, 16), GetParam().two_records)
            << trace_of(kem);
    }
}

}  // namespace
}  // namespace ntru::testing
