#include "ntru/lab.hpp"

#include <NTL/LLL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

using Lines = std::vector<std::string>;
using Basis = std::vector<KeyLattice::Vector>;

// It sends the secret in the clear, and gets it wrong under one key in four.
struct Fallible final : Scheme {
    Sizes sizes() const override { return {1, 1, 1, 1}; }
    void generate_keys(MutableByteView /*public_key*/, MutableByteView secret_key,
                       RandomSource& random) const override {
        random.draw(secret_key);
    }
    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView /*public_key*/,
                     RandomSource& /*random*/) const override {
        ciphertext[0] = secret[0] = 1;
    }
    void decapsulate(MutableByteView secret, ByteView ciphertext, ByteView key) const override {
        ++exchanges;
        failures += key[0] < 64 ? 1 : 0;
        secret[0] = key[0] < 64 ? 0 : ciphertext[0];
    }
    mutable std::atomic<int> exchanges = 0, failures = 0;
};

TEST(FailureTrials, CountEachFailureOnceWithANewKeyEachTimeAndRepeatFromASeed) {
    const auto scheme = std::make_shared<Fallible>();
    const Kem kem{"fallible", scheme};
    SeededRandom random = seeded(1), again = random;
    const FailureTrials result = run_failure_trials(kem, 2000, random);
    EXPECT_EQ(result.trials, 2000);
    EXPECT_EQ(scheme->exchanges, 2000);
    EXPECT_EQ(result.failures, scheme->failures);
    EXPECT_NEAR(result.rate(), 0.25, 0.04);  // Four standard deviations.
    EXPECT_EQ(run_failure_trials(kem, 2000, again).failures, result.failures);
    EXPECT_TRUE(refuses([&] { run_failure_trials(kem, 0, random); }, {"1 trial or more"}));
}

// The ends are the two rates p from which the measured one lies 1.96 standard deviations away.
TEST(FailureTrials, GiveWilsonsInterval) {
    const auto [low, high] = FailureTrials{100, 10}.interval_95();
    EXPECT_NEAR((0.1 - low) / std::sqrt(low * (1 - low) / 100), 1.96, 1e-3);
    EXPECT_NEAR((high - 0.1) / std::sqrt(high * (1 - high) / 100), 1.96, 1e-3);
    EXPECT_EQ((FailureTrials{100, 0}.interval_95().first), 0);
    EXPECT_DOUBLE_EQ((FailureTrials{100, 100}.interval_95().second), 1);
}

TEST(Sweep, ExpandsRangesAndChoicesWithTheLastKeyFastest) {
    Lines lines = expand_sweep("ntru-hps n=500..505:4 q=2048|4096");
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    EXPECT_EQ(lines, (Lines{"ntru-hps n=500 q=2048", "ntru-hps n=500 q=4096",
                            "ntru-hps n=504 q=2048", "ntru-hps n=504 q=4096"}));
}

TEST(Sweep, RefusesWhatItCannotReadOrHold) {
    EXPECT_TRUE(refuses([] { expand_sweep("ntru-hps n=9..5 q=2048"); }, {"not a range"}));
    EXPECT_TRUE(refuses([] { expand_sweep("ntru-hps n=509 q=2048|many"); }, {"many"}));
    EXPECT_TRUE(refuses([] { expand_sweep("ntru-hps n=509 k=1..2"); }, {"no key"}));
    EXPECT_TRUE(refuses([] { expand_sweep("ntru-hps q=2 n=1..1000001"); }, {"a million"}));
}

TEST(Sweep, SharesHoldEachLineOnceAndSplitEvenTheOddDegreesFairly) {
    const Lines lines = expand_sweep("ntru-hps q=2048 n=100..499");
    Lines all;
    for (std::size_t index = 0; index < 4; ++index) {
        const Lines share = share_of_sweep(lines, index, 4);
        const auto is_odd = [](const std::string& line) {
            return std::stoi(line.substr(line.rfind('=') + 1)) % 2 == 1;
        };
        EXPECT_NEAR(static_cast<double>(std::ranges::count_if(share, is_odd)), 50, 5) << index;
        all.insert(all.end(), share.begin(), share.end());
    }
    std::ranges::sort(all);
    EXPECT_EQ(all, lines);
}

TEST(Sweep, AnalysesValidSetsInOrderAndPassesOverThoseThatAreDone) {
    const Lines lines{"ntru-hps n=512 q=2048", "ntru-hps n=509 q=2048", "ntru-hps n=557 q=2048"};
    const auto points =
        analyse_sweep(lines, [](const ParameterSet& set) { return set.value("n") == 557; });
    ASSERT_EQ(points.size(), 3U);
    EXPECT_FALSE(points[0].analysis);
    EXPECT_NE(points[0].refusal.find("n = 512"), std::string::npos) << points[0].refusal;

    const SetAnalysis& analysis = points[1].analysis.value();
    EXPECT_EQ(analysis.set, ParameterSet::named("ntruhps2048509"));
    EXPECT_EQ(analysis.security.classical_bits, estimate(analysis.set).classical_bits);
    EXPECT_FALSE(analysis.failure.log2);
    EXPECT_EQ(points[1].refusal, "");

    EXPECT_FALSE(points[2].analysis);
    EXPECT_EQ(points[2].refusal, "");
}

void reduce_by_lll(Basis& basis, int /*block_size*/, double /*seconds*/) {
    NTL::Mat<NTL::ZZ> matrix;
    matrix.SetDims(std::ssize(basis), std::ssize(basis.front()));
    for (long i = 0; i < matrix.NumRows(); ++i) {
        for (long j = 0; j < matrix.NumCols(); ++j) matrix[i][j] = static_cast<long>(basis[i][j]);
    }
    NTL::LLL_FP(matrix);
    for (long i = 0; i < matrix.NumRows(); ++i) {
        for (long j = 0; j < matrix.NumCols(); ++j) basis[i][j] = NTL::to_long(matrix[i][j]);
    }
}

class Attack : public ::testing::Test {
protected:
    const Kem kem{ParameterSet::parse("ntru-hps n=29 q=128")};
    SeededRandom random = seeded(1);
    const PublicKey key = kem.generate_keys(random).public_key;
};

TEST_F(Attack, RecoversAToyKeyWithTheCallersReducer) {
    const KeyRecovery found = recover_key(key, reduce_by_lll, 600, random);
    EXPECT_EQ(found.block_size, 2);
    const Encapsulation sent = kem.encapsulate(key, random);
    EXPECT_TRUE(kem.decapsulate(found.key.value(), sent.ciphertext) == sent.secret);
}

TEST_F(Attack, TriesEverLargerBlocksAndGivesUpWithoutAKey) {
    std::vector<int> blocks;
    const auto idle = [&](Basis& /*basis*/, int block_size, double /*seconds*/) {
        blocks.push_back(block_size);
    };
    EXPECT_FALSE(recover_key(key, idle, 0, random).key);
    EXPECT_TRUE(blocks.empty());

    const KeyRecovery outcome = recover_key(key, idle, 600, random);
    EXPECT_FALSE(outcome.key);
    EXPECT_EQ(blocks, (std::vector{2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30}));
    EXPECT_EQ(outcome.block_size, 30);
}

TEST_F(Attack, IsPredictedToNeedLllForAToyAndNotToFinishForARealSet) {
    EXPECT_EQ(predicted_recovery_block_size(kem.set()), 2);
    EXPECT_TRUE(
        refuses([] { predicted_recovery_block_size(ParameterSet::named("ntruhps2048509")); },
                {"would not finish", "block size"}));
}

}  // namespace
}  // namespace ntru::testing
