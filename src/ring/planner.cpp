#include "ntru/planner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ntru/back_end.hpp"
#include "ring/planner.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru {
namespace rings {

// Each formula is the algorithm's operation count. Its constants were fitted to times on an AMD
// EPYC with NTL 11.5 and GMP 6.2, for n from 2 to 12000 and q from 12 to 2000 bits.
double estimate(Strategy strategy, const Structure& ring, long rows) {
    const auto n = static_cast<double>(ring.n), bits = static_cast<double>(ring.q_bits);
    const double log_n = std::log2(n), limbs = bits / NTL_BITS_PER_LONG;
    const double product_bits = 2 * bits + std::ceil(log_n);
    const double product_limbs = product_bits / NTL_BITS_PER_LONG;
    const bool word = ring.word_q != 0;
    const double crt_bits =
        word ? 2 * std::log2(ring.word_q) + std::ceil(log_n) + 6 : 2 * bits + 29;
    const double primes = std::ceil(crt_bits / NTL_SP_NBITS);
    const double fft =
        300 + primes * n * ((word ? 6.4 : 6.8) * (log_n + 3) + (word ? 0 : 1.2 * primes));
    const double shared = 100 + n * (word ? 3 : 60 + 30 * limbs);  // Storing and reducing.

    switch (strategy) {
        case Strategy::schoolbook:
            if (!word) return shared + n * n * (22 + 0.8 * limbs * limbs);
            return shared + (product_bits < 64 ? n * (0.28 * n + 5) : n * (1.9 * n + 2));
        case Strategy::karatsuba:
            return shared + 90 + std::pow(n, 1.585) * (word ? 7.6 : 78 + limbs * limbs);
        case Strategy::kronecker:
            return shared + 50 + 3.6 * std::pow(n * product_limbs, 1.5) +
                   n * (word ? 9.5 * std::ceil(product_limbs) : 25 * product_limbs);
        case Strategy::fft:
            return shared + fft;
        case Strategy::ntl:  // It merges a dense modulus' division with the product's transforms.
            return !word && ring.reduction == Reduction::dense && n > 22 ? shared + 0.65 * fft
                                                                         : HUGE_VAL;
        case Strategy::schonhage_strassen: {
            // Its coefficients have a multiple of n bits, with n rounded up to a power of two.
            const double unit = std::exp2(std::ceil(log_n));
            const double size = std::ceil(product_bits / unit) * unit / (2 * NTL_BITS_PER_LONG);
            return word ? HUGE_VAL : shared + n * (log_n + 3) * (150 + size * (12 + 0.4 * size));
        }
        case Strategy::ntt:
            return !word || why_not_ntt(ring) ? HUGE_VAL : shared + 60 + 5 * n * log_n;
        case Strategy::vector:
            if (why_not_vector(ring)) return HUGE_VAL;
            return shared + (default_back_end() == BackEnd::portable ? 21 : 9) *
                                std::max(static_cast<double>(vector_length(ring)), 170.0);
        case Strategy::sparse:
            return shared + n * (2 + static_cast<double>(rows) * (word ? 0.47 : 16 + limbs));
        default:
            return HUGE_VAL;  // Toom-Cook won nowhere.
    }
}

/// What the planner decides once for a ring.
struct RingPlan {
    Strategy plain, prepared;
    long plain_rows, prepared_rows;  // An operand with up to so many is better done by `sparse`.
};

namespace {

double cost(Strategy strategy, const Structure& ring, bool prepared, long rows = 0) {
    // A prepared operand saves one of three transforms.
    const bool saves = prepared && can_prepare(strategy);
    return active_profile().scales[Profile::index(strategy, ring.word_q == 0)] *
           estimate(strategy, ring, rows) * (saves ? 0.7 : 1);
}

/// The strategies for dense operands, cheapest first.
std::vector<Strategy> ranking(const Ring& ring, bool prepared) {
    std::vector<Strategy> order = all_strategies();
    std::erase(order, Strategy::sparse);
    if (ring.strategy() == Strategy::planned) std::erase(order, Strategy::vector);
    std::ranges::stable_sort(order, {},
                             [&](Strategy s) { return cost(s, structure_of(ring), prepared); });
    return order;
}

const RingPlan& plan_of(const Ring& ring) {
    const Structure& structure = structure_of(ring);
    const bool with_vector = ring.strategy() == Strategy::automatic;
    return (with_vector ? structure.plan : structure.plan_without_vector).get([&] {
        const double base = cost(Strategy::sparse, structure, false);
        const double per_row = cost(Strategy::sparse, structure, false, 1) - base;
        const auto rows_to_match = [&](Strategy rival, bool prepared) {
            return std::lround(
                std::clamp((cost(rival, structure, prepared) - base) / per_row, -1.0, 1e9));
        };
        const Strategy plain = ranking(ring, false)[0], prepared = ranking(ring, true)[0];
        return RingPlan{plain, prepared, rows_to_match(plain, false),
                        rows_to_match(prepared, true)};
    });
}

bool has_prepared_operand(const RingPlan& plan, const Poly& a, const Poly& b) {
    return Access::element(a).prepared_for == plan.prepared ||
           Access::element(b).prepared_for == plan.prepared;
}

}  // namespace

Pick pick(const Ring& ring, const Poly& a, const Poly& b) {
    if (!is_planned(ring)) return {ring.strategy()};
    const RingPlan& plan = plan_of(ring);
    const bool prepared = has_prepared_operand(plan, a, b);
    if (const long limit = prepared ? plan.prepared_rows : plan.plain_rows; limit > 0) {
        const long a_rows = sparse_rows(a, limit), b_rows = sparse_rows(b, std::min(a_rows, limit));
        if (std::min(a_rows, b_rows) <= limit) return {Strategy::sparse, b_rows < a_rows ? &b : &a};
    }
    return {prepared ? plan.prepared : plan.plain};
}

Strategy pick_to_prepare(const Ring& ring) {
    if (!is_planned(ring)) return ring.strategy();
    return plan_of(ring).prepared;
}

}  // namespace rings

Plan plan(const Poly& a, const Poly& b) {
    using namespace rings;
    const Ring& ring = common_ring(a, b);
    const Strategy strategy = pick(ring, a, b).strategy;
    if (!is_planned(ring)) return {strategy, "the ring is pinned to it"};

    const Structure& structure = structure_of(ring);
    const bool prepared = has_prepared_operand(plan_of(ring), a, b);
    const long rows = std::min(sparse_rows(a, NTL_MAX_LONG), sparse_rows(b, NTL_MAX_LONG));
    const Strategy rival = ranking(ring, prepared)[strategy == Strategy::sparse ? 0 : 1];
    const auto microseconds = [&](Strategy s) { return cost(s, structure, prepared, rows) / 1000; };
    const std::string shape = strategy == Strategy::sparse
                                  ? fmt::format(" and an operand worth {} shifted additions", rows)
                              : prepared ? " and a prepared operand"
                                         : "";
    return {strategy, fmt::format("with n = {}, coefficients of {} bits{}, it is estimated at "
                                  "{:.1f} us, and {} next at {:.1f} us",
                                  ring.n(), structure.q_bits, shape, microseconds(strategy),
                                  name_of(rival), microseconds(rival))};
}

}  // namespace ntru
