// Key generation and the NTRU equation, the published answers, and the estimates.
#include <gtest/gtest.h>

#include <algorithm>
#include <cfenv>
#include <set>

#include "families/falcon/encoding.hpp"
#include "ntru/analysis.hpp"
#include "ntru/key_files.hpp"
#include "ntru/known_answers.hpp"
#include "ntru/ntru_equation.hpp"
#include "params/set_data.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/seeded.hpp"
#include "support/sha256.hpp"

namespace ntru::testing {
namespace {

using Integers = std::vector<std::int32_t>;

std::string records(const char* set, int count) {
    KnownSignatures answers{Signer{ParameterSet::named(set)}};
    std::string text;
    for (int i = 0; i < count; ++i) text += answers.next_record();
    return text;
}

// In Falcon-1024's second record the designers' code passes over a key that ours completes.
TEST(FalconKnownAnswers, BeginAsThePublishedFilesDo) {
    EXPECT_EQ(sha256_hex(records("falcon512", 10)),
              "6f3b3364b74053e9fedb6840ba07583c58587266b0963c6a2bffa44e25d86af1");
    EXPECT_EQ(sha256_hex(records("falcon1024", 1)),
              "e04ff8250be545689cf13f690ff163d6581695ac410e585f69e5052c40a3816f");
}

TEST(FalconKnownAnswers, DoNotDependOnTheCallersRoundingMode) {
    const std::string nearest = records("falcon512", 1);
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        if (std::fesetround(mode) != 0) continue;  // Doubles in software have one mode.
        std::string other;
        EXPECT_NO_THROW(other = records("falcon512", 1));
        EXPECT_EQ(std::fegetround(), mode);
        std::fesetround(FE_TONEAREST);
        EXPECT_EQ(other, nearest) << mode;
    }
}

SecretBytes part_of(const std::string& record, const std::string& name) {
    const std::size_t start = record.find("\n" + name + " = ") + name.size() + 4;
    return from_hex(record.substr(start, record.find('\n', start) - start)).value();
}

struct PublishedFile {
    const char* set;
    std::set<std::size_t>
        other_keys;           // The records in which the designers' code passes over our key.
    std::string_view digest;  // Of all the other records.
};

// The digests are of the designers' round-3 files, from bcgit/bc-test-data.
TEST(FalconKnownAnswers, AreThePublishedOnesWhereverTheKeysAreAndFailWhenAltered) {
    for (const PublishedFile& file :
         {PublishedFile{"falcon512",
                        {50},
                        "890a295caa7c31b5dd6938f5bcaffae09475dfa2d5a5725cea93c3b62ea08c7c"},
          PublishedFile{"falcon1024",
                        {1, 14, 25, 35, 42, 61, 65, 83, 90, 94},
                        "4e35be8df7306f09f94c485c2b0fb598a7f21a7f1ea9593a0c3ee3bd5dd89d8b"}}) {
        SCOPED_TRACE(file.set);
        const Signer signer{ParameterSet::named(file.set)};
        const ParameterSet& set = signer.set();
        KnownSignatures answers{signer};
        std::string published;
        for (std::size_t count = 0; count < 100; ++count) {
            const std::string record = answers.next_record();
            if (!file.other_keys.contains(count)) published += record;

            const PublicKey key{set, part_of(record, "pk")};
            const auto [signature, message] = signer.split_signed_message(part_of(record, "sm"));
            Bytes altered(signature.bytes().begin(), signature.bytes().end());
            altered[6 * count] ^= 0x10;
            EXPECT_TRUE(signer.verify(key, message, signature));
            EXPECT_FALSE(signer.verify(key, message, {set, altered}));
            EXPECT_FALSE(signer.verify(key, ByteView{message}.subspan(1), signature));
        }
        EXPECT_EQ(sha256_hex(published), file.digest);

        // The file has the other keys too, and this signs with each record's own.
        if (const auto path = shared_path("kat/falcon/" + set.name() + ".rsp")) {
            const KnownAnswerReport report = check_known_answers(signer, *path);
            EXPECT_FALSE(report.mismatch);
            EXPECT_EQ(report.records, 100U);
        }
    }
}

TEST(FalconToys, SignInBothFormsAndAreLabelled) {
    SeededRandom random = seeded(1);
    const Bytes message{1, 2, 3};
    for (int n = 2; n <= 256; n *= 2) {
        const Signer signer{ParameterSet::parse("falcon n=" + std::to_string(n))};
        EXPECT_EQ(signer.set().labels().at(0).name, "toy");
        for (int i = 0; i < 5; ++i) {
            const KeyPair keys = signer.generate_keys(random);
            for (const auto form : {SignatureForm::compressed, SignatureForm::padded}) {
                const Signature signature = signer.sign(keys.secret_key, message, random, form);
                EXPECT_TRUE(signer.verify(keys.public_key, message, signature)) << n;
                EXPECT_FALSE(n >= 16 && signer.verify(keys.public_key, {}, signature)) << n;
            }
        }
    }
}

bool solves(const Integers& f, const Integers& g, const NtruSolution& solution, int q) {
    const std::size_t n = f.size();
    std::vector<std::int64_t> sum(n);
    for (std::size_t i = 0; i < n; ++i) {
        for (std::size_t j = 0; j < n; ++j) {
            const std::int64_t term =
                std::int64_t{f[i]} * solution.big_g[j] - std::int64_t{g[i]} * solution.big_f[j];
            sum[(i + j) % n] += i + j < n ? term : -term;
        }
    }
    sum[0] -= q;
    return std::ranges::count(sum, 0) == std::ssize(sum);
}

TEST(NtruEquation, IsSolvedWithSmallCoefficientsForAnyDegreeAndModulus) {
    SeededRandom random = seeded(1);
    for (const int size : {1, 100, 100'000}) {
        for (std::size_t n = 1; n <= 128; n *= 2) {
            const auto draw = [&] {
                std::vector<std::uint32_t> words(n);
                random.draw_words(words);
                Integers a;
                for (const std::uint32_t word : words)
                    a.push_back(static_cast<int>(word % (2 * size + 1)) - size);
                return a;
            };
            int solved = 0;
            for (int i = 0; i < 10; ++i) {
                const Integers f = draw();
                const Integers g = draw();
                const auto solution = solve_ntru_equation(f, g, 257);
                if (!solution) continue;
                ++solved;
                EXPECT_TRUE(solves(f, g, *solution, 257)) << n << " " << size;
                EXPECT_LE(std::ranges::max(solution->big_f), 257 + size * std::ssize(f));
            }
            EXPECT_GT(solved, 0) << n << " " << size;
        }
    }
}

// f and g share the unit (1 + x + x²)^11, whose values span 63 bits. Doubles cannot reduce with it.
TEST(NtruEquation, IsSolvedWhereDoublesAreNotEnough) {
    Integers f{8191};
    Integers g{8190};
    for (Integers* a : {&f, &g}) {
        a->resize(32);
        for (int power = 0; power < 11; ++power) {
            for (int i = 31; i > 0; --i) (*a)[i] += (*a)[i - 1] + (i > 1 ? (*a)[i - 2] : 0);
        }
    }
    EXPECT_TRUE(solves(f, g, solve_ntru_equation(f, g, 1).value(), 1));
    EXPECT_TRUE(refuses([&] { solve_ntru_equation(f, g, 12289); }, {"exceeds 32 bits"}));
}

TEST(NtruEquation, HasNoSolutionForACommonFactorAndRefusesOtherDegrees) {
    EXPECT_FALSE(solve_ntru_equation({1, 1, 0, 0}, {3, 0, 1, 0}, 12289));  // Both sums are even.
    EXPECT_FALSE(solve_ntru_equation({0, 0}, {0, 0}, 5));
    EXPECT_TRUE(refuses([] { solve_ntru_equation({1, 2, 3}, {1, 2, 4}, 5); }, {"power of two"}));
    EXPECT_TRUE(refuses([] { solve_ntru_equation({1, 2}, {1}, 5); }, {"same number"}));
}

TEST(FalconSecretKey, IsRefusedIfItSolvesTheEquationButIsTooLongToSampleWith) {
    const Signer signer{ParameterSet::parse("falcon n=2")};
    const auto is_sound = [&](const Integers& f, const Integers& g) {
        const NtruSolution solution = solve_ntru_equation(f, g, 12289).value();
        const auto narrow = [](const Integers& a) {
            return std::vector<std::int16_t>(a.begin(), a.end());
        };
        EXPECT_LT(std::max(std::ranges::max(solution.big_f), std::ranges::max(solution.big_g)),
                  128);
        EXPECT_GT(std::min(std::ranges::min(solution.big_f), std::ranges::min(solution.big_g)),
                  -128);
        Bytes key(signer.set().sizes().secret_key);
        falcon_encoding::encode_secret_key(falcon_values(SetData::of(signer.set()).values()), key,
                                           narrow(f), narrow(g), narrow(solution.big_f));
        return signer.is_consistent(SecretKey{signer.set(), key});
    };
    EXPECT_TRUE(is_sound({64, 65}, {66, 63}));  // The squared length is 16646, of at most 16822.
    EXPECT_FALSE(is_sound({64, 65}, {66, 67}));
}

// The figures of scripts/parameters.py in tprest/falcon.py.
TEST(FalconEstimate, MatchesTheDesigners) {
    struct Figure {
        const char *set, *attack;
        int block_size, classical, quantum;
    };
    for (const Figure& figure : {Figure{"falcon512", "primal", 458, 133, 121},
                                 Figure{"falcon512", "forgery", 411, 120, 108},
                                 Figure{"falcon1024", "primal", 936, 273, 248},
                                 Figure{"falcon1024", "forgery", 952, 277, 252}}) {
        const Estimate result = estimate(ParameterSet::named(figure.set));
        const auto cost = std::ranges::find(result.attacks, figure.attack, &AttackCost::attack);
        ASSERT_NE(cost, result.attacks.end());
        EXPECT_EQ(cost->block_size, figure.block_size);
        EXPECT_NEAR(cost->classical_bits, figure.classical, 2);
        EXPECT_NEAR(cost->quantum_bits, figure.quantum, 2);
    }
}

}  // namespace
}  // namespace ntru::testing
