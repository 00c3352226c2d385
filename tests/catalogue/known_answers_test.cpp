#include "ntru/known_answers.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>

#include "digests.hpp"
#include "ntru/back_end.hpp"
#include "support/sha256.hpp"

namespace ntru::testing {
namespace {

using Dialect = SeededRandom::Dialect;

std::string records(const Kem& kem, int count, Dialect dialect = Dialect::nist) {
    KnownAnswers answers{kem, dialect};
    std::string text;
    for (int i = 0; i < count; ++i) text += answers.next_record();
    return text;
}

// The NTL engine, then the fast engine on each back end.
std::vector<Kem> engines_for(const ParameterSet& set) {
    std::vector<Kem> kems;
#ifdef NTRU_TEST_NTL_ENGINE
    kems.emplace_back(set, Engine::reference);
#endif
    for (const BackEnd isa : available_back_ends()) {
        kems.emplace_back(set, isa);
        EXPECT_EQ(kems.back().isa(), name_of(isa));
    }
    return kems;
}

class PublishedSet : public ::testing::TestWithParam<Digests> {
protected:
    const ParameterSet set = ParameterSet::named(GetParam().set);
};

TEST_P(PublishedSet, GivesItsKnownAnswersOnEveryEngine) {
    const Digests& expected = GetParam();
    const bool has_dialects = !expected.hundred_pqclean_records.empty();
    for (const Kem& kem : engines_for(set)) {
        SCOPED_TRACE(fmt::format("{} {}", name_of(kem.engine()), kem.isa()));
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

TEST_P(PublishedSet, GivesThePublishedSecretsForTamperedCiphertexts) {
    const std::vector<Kem> kems = engines_for(set);
    Bytes seed(SeededRandom::seed_size);
    for (std::size_t i = 0; i < seed.size(); ++i) seed[i] = static_cast<std::uint8_t>(i);
    SeededRandom{seed}.draw(seed);
    SeededRandom first_record{seed};
    const KeyPair keys = kems.back().generate_keys(first_record);
    const Ciphertext sound = kems.back().encapsulate(keys.public_key, first_record).ciphertext;

    const std::size_t size = sound.bytes().size();
    std::vector<Bytes> tampered(4, Bytes(sound.bytes().begin(), sound.bytes().end()));
    tampered[0][0] ^= 0x01;
    tampered[1][size / 2] ^= 0x10;
    tampered[2][size - 33] ^= 0x02;
    tampered[3][size - 1] ^= 0x80;
    tampered.emplace_back(size, 0x00);
    tampered.emplace_back(size, 0xff);
    for (const Kem& kem : kems) {
        std::string secrets;
        for (const Bytes& ciphertext : tampered) {
            const SharedSecret secret = kem.decapsulate(keys.secret_key, {set, ciphertext});
            secrets.append(secret.bytes().begin(), secret.bytes().end());
        }
        EXPECT_EQ(sha256_hex(secrets), GetParam().tampered_secrets)
            << name_of(kem.engine()) << " " << kem.isa();
    }
}

TEST_P(PublishedSet, MatchesEveryRecordOfTheTamperedFile) {
    const std::string path =
        fmt::format("{}/../shared/kat/tampered/{}.rsp", NTRU_SOURCE_DIR, set.name());
    if (access(path.c_str(), R_OK) != 0) GTEST_SKIP() << "there is no " << path;
    for (const Kem& kem : engines_for(set)) {
        const KnownAnswerReport report = check_known_answers(kem, path);
        EXPECT_FALSE(report.mismatch) << name_of(kem.engine()) << " " << kem.isa();
        EXPECT_EQ(report.records, 7U);
    }
}

INSTANTIATE_TEST_SUITE_P(All, PublishedSet, ::testing::ValuesIn(published_digests),
                         [](const auto& instance) { return instance.param.set; });

TEST(SetsWithoutPublishedAnswers, KeepTheBytesThatTheirPeersAccepted) {
    for (const auto& [name, digest] : own_digests) {
        for (const Kem& kem : engines_for(ParameterSet::named(name))) {
            EXPECT_EQ(sha256_hex(records(kem, 2)).substr(0, 16), digest)
                << name << " " << kem.isa();
        }
    }
}

}  // namespace
}  // namespace ntru::testing
