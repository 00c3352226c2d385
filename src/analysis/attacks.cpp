// Primal and dual: Alkim, Ducas, Pöppelmann and Schwabe (2016), with Bai and Galbraith's rescaling.
// Hybrid: Howgrave-Graham (2007), with the meet-in-the-middle step taken to succeed always.
#include "analysis/attacks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "analysis/bisect.hpp"

namespace ntru::analysis {
namespace {

using std::numbers::e, std::numbers::ln2, std::numbers::pi;

// Bits for each unit of block size: a sieve's time, and the number of short vectors that it leaves.
const double classical_sieve = std::log2(3.0 / 2) / 2;
const double quantum_sieve = std::log2(13.0 / 9) / 2;
const double sieve_vectors = std::log2(4.0 / 3) / 2;

constexpr int least_block = 2;
constexpr int least_asymptotic_block = 50;

// ln of BKZ's root Hermite factor. Chen's formula fails for small blocks, so a line joins it to the
// 1.0219 that LLL reaches in practice.
double compute_log_delta(int block) {
    const double b = std::max(block, least_asymptotic_block);
    const double chen = (std::log(pi * b) / b + std::log(b / (2 * pi * e))) / (2 * (b - 1));
    if (block >= least_asymptotic_block) return chen;
    return std::lerp(std::log(1.0219), chen, (block - least_block) / (b - least_block));
}

// A search asks for the same few millions of times.
double log_delta(int block) {
    static const auto table = [] {
        std::array<double, 2048> values{};
        for (std::size_t b = 0; b < values.size(); ++b)
            values[b] = compute_log_delta(static_cast<int>(b));
        return values;
    }();
    return block < std::ssize(table) ? table[block] : compute_log_delta(block);
}

class Attacker {
public:
    explicit Attacker(const Instance& instance)
        : instance_(instance),
          n_(instance.n),
          full_(instance.n + instance.samples),
          log_q_(std::log(instance.q)),
          log_sigma_(std::log(instance.error.variance()) / 2),
          log_scale_(log_sigma_ - std::log(instance.secret.variance()) / 2) {}

    // The secret shows once its projection on the last block is shorter than that block's first
    // Gram-Schmidt vector.
    AttackCost primal() const {
        if (instance_.by_simplified_formulas) return primal_by_sieve();
        const int block = least_block_that([&](int b) {
            const int d = dimension(b, n_, log_scale_);
            return log_sigma_ + std::log(b) / 2 <=
                   (2 * b - d) * log_delta(b) + log_q_ - deficit(n_, log_scale_) / d;
        });
        return cost("primal", block, dimension(block, n_, log_scale_));
    }

    // A dual vector of length l has the advantage exp(-2 (pi l sigma / q)^2). One sieve must give
    // the 1/advantage^2 vectors that a decision takes.
    AttackCost dual() const {
        const int block = least_block_that([&](int b) {
            const int d = dimension(b, n_, log_scale_);
            const double log_length = d * log_delta(b) + deficit(n_, log_scale_) / d;
            const double tau = std::exp(log_length + log_sigma_ - log_q_);
            return 4 * pi * pi * tau * tau / ln2 <= sieve_vectors * b;
        });
        return cost("dual", block, dimension(block, n_, log_scale_));
    }

    // Reduction finds a vector as short as a signature.
    AttackCost forgery() const {
        const int block = least_block_that([&](int b) {
            return full_ * log_hermite(b) + log_q_ / 2 <= std::log(instance_.signature_norm);
        });
        AttackCost result = cost("forgery", block, full_);
        result.target = "signature";
        return result;
    }

    AttackCost hybrid() const {
        AttackCost best = hybrid_at(classical_sieve);
        best.quantum_bits = hybrid_at(quantum_sieve).classical_bits;
        return best;
    }

private:
    // The simplified factor keeps only the leading term of Chen's formula.
    double log_hermite(int block) const {
        if (!instance_.by_simplified_formulas || block < least_asymptotic_block)
            return log_delta(block);
        return std::log(block / (2 * pi * e)) / (2 * block);
    }

    // The last sieve leaves every vector up to sqrt(4/3) times the shortest, in the whole lattice.
    AttackCost primal_by_sieve() const {
        const int block = least_block_that([&](int b) {
            return log_sigma_ + std::log(0.75 * b) / 2 <=
                   (2 * b - full_) * log_hermite(b) + log_q_ / 2;
        });
        return cost("primal", block, full_);
    }

    // A lattice of dimension d with this many unknowns has the volume q^d / exp(deficit).
    double deficit(int unknowns, double log_scale) const { return unknowns * (log_q_ - log_scale); }

    // With the number of samples that minimises d·ln(delta) + deficit/d, as every attack wants.
    int dimension(int block, int unknowns, double log_scale) const {
        const double best =
            std::sqrt(std::max(deficit(unknowns, log_scale), 0.0) / log_delta(block));
        const int samples = static_cast<int>(std::rint(best)) - unknowns;
        return std::max(block, unknowns + std::clamp(samples, 1, instance_.samples));
    }

    // Success is monotonic only where Chen's formula holds. The whole lattice is the last resort.
    template <typename Succeeds>
    int least_block_that(Succeeds succeeds) const {
        const int small = std::min(full_, least_asymptotic_block);
        if (succeeds(least_block) || succeeds(small)) {
            int block = least_block;
            while (!succeeds(block)) ++block;
            return block;
        }
        return first_where(small, full_, succeeds);
    }

    AttackCost cost(const char* attack, int block, int d) const {
        return {attack,
                std::string(instance_.target),
                block,
                d,
                0,
                classical_sieve * block,
                quantum_sieve * block};
    }

    // Rounding off corrects a right guess if the last Gram-Schmidt vector is twice as long as the
    // largest error. Guessing costs half the entropy. The best block size balances the two costs.
    AttackCost hybrid_at(double sieve) const {
        const double bits_a_guess = instance_.secret.entropy() / 2;
        const double needed =
            std::log(2 * static_cast<double>(instance_.error.largest_magnitude()));
        const auto suffices = [&](int block, int guessed) {
            const int d = dimension(block, n_ - guessed, 0);
            return log_q_ - deficit(n_ - guessed, 0) / d - d * log_delta(block) >= needed;
        };
        const int balanced = first_where(least_block, full_, [&](int b) {
            const double affordable = sieve * b / bits_a_guess;
            return affordable >= n_ || suffices(b, static_cast<int>(affordable));
        });
        AttackCost best;
        for (const int block : {balanced, std::max(balanced - 1, least_block)}) {
            const int guessed = first_where(0, n_, [&](int k) { return suffices(block, k); });
            const double bits = std::max(sieve * block, guessed * bits_a_guess);
            if (block != balanced && bits >= best.classical_bits) continue;
            best = cost("hybrid", block, dimension(block, n_ - guessed, 0));
            best.guessed = guessed;
            best.classical_bits = bits;
        }
        return best;
    }

    const Instance& instance_;
    int n_, full_;
    double log_q_, log_sigma_, log_scale_;
};

// Ducas and van Woerden (2021) put the fatigue point of ternary NTRU here.
double fatigue_point(int n) { return 0.004 * std::pow(n, 2.484); }

}  // namespace

Instance ntru_instance(std::string_view target, int n, double q, Chances a, Chances b) {
    if (b.entropy() < a.entropy()) std::swap(a, b);
    return {target, n, n, q, std::move(a), std::move(b), target == "key"};
}

std::optional<std::string> why_overstretched(const std::vector<Instance>& instances) {
    for (const Instance& instance : instances) {
        if (!instance.is_ntru_key || instance.q <= fatigue_point(instance.n)) continue;
        return fmt::format(
            "above a q of about {:.0f}, the fatigue point of ternary keys of this degree, finding "
            "the key's dense sublattice can cost far less than the estimated attacks",
            std::ceil(fatigue_point(instance.n)));
    }
    return std::nullopt;
}

Estimate cost_of(const std::vector<Instance>& instances) {
    Estimate result;
    for (const Instance& instance : instances) {
        const Attacker attacker{instance};
        result.attacks.push_back(attacker.primal());
        if (!instance.is_ntru_key) result.attacks.push_back(attacker.dual());
        result.attacks.push_back(attacker.hybrid());
        if (instance.signature_norm > 0) result.attacks.push_back(attacker.forgery());
    }
    if (const auto reason = why_overstretched(instances)) {
        result.warnings.push_back("q is overstretched: " + *reason);
    }
    result.classical_bits = result.quantum_bits = HUGE_VAL;
    for (const AttackCost& attack : result.attacks) {
        result.classical_bits = std::min(result.classical_bits, attack.classical_bits);
        result.quantum_bits = std::min(result.quantum_bits, attack.quantum_bits);
    }
    for (const Instance& instance : instances) {
        const double bits = instance.search_bits;
        if (bits <= 0 || bits >= result.classical_bits) continue;
        // It is the hybrid attack at its far end, where everything is guessed.
        result.attacks.push_back(
            {"hybrid", std::string(instance.target), 0, 0, instance.n, bits, bits});
        result.classical_bits = bits;
        result.quantum_bits = std::min(result.quantum_bits, bits);
    }
    result.toy = result.classical_bits < toy_bits;
    return result;
}

}  // namespace ntru::analysis

namespace ntru {

Estimate estimate(const LatticeProblem& problem) {
    using namespace analysis;
    constexpr int largest = 1 << 20;
    const int n = problem.n;
    const int samples = problem.samples.value_or(n);
    if (n < 2 || n > largest || samples < 1 || samples > largest) {
        throw Error(
            "the problem's size is out of range\n  give 2 to 2^20 unknowns, and 1 to 2^20 samples");
    }
    const Chances secret = Distribution::parse(problem.secret, n);
    const Chances error = Distribution::parse(problem.error, n);
    const double least_q = std::sqrt(12 * std::max(secret.variance(), error.variance()));
    if (!std::isfinite(problem.q) || problem.q <= least_q) {
        throw Error(
            fmt::format("the secret or the error is as wide as a uniform value mod q\n"
                        "  give a q above {:.0f} and below 2^1024",
                        least_q));
    }
    Instance instance{"key", n, samples, problem.q, secret, error};
    if (problem.kind == LatticeProblem::Kind::lwe) return cost_of({instance});
    if (samples > n) throw Error("an NTRU key gives only n samples\n  leave their number out");
    instance = ntru_instance("key", n, problem.q, secret, error);
    instance.samples = samples;
    return cost_of({instance});
}

}  // namespace ntru
