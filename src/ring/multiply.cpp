// From a Strategy to its code.
#include "core/interrupt.hpp"
#include "ntru/planner.hpp"
#include "ring/planner.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru {

using namespace rings;

namespace {

struct Algorithm {
    Element (*product)(const Poly&, const Poly&);
    Multiplier (*multiplier)(const Poly&) = nullptr;  // Null where there is no work to keep.
};

Algorithm algorithm_of(Strategy strategy) {
    switch (strategy) {
        case Strategy::schoolbook:
            return {schoolbook_product};
        case Strategy::karatsuba:
            return {karatsuba_product};
        case Strategy::toom_cook:
            return {toom_cook_product};
        case Strategy::ntt:
            return {ntt_product, ntt_multiplier};
        case Strategy::fft:
            return {fft_product, fft_multiplier};
        case Strategy::schonhage_strassen:
            return {schonhage_strassen_product};
        case Strategy::kronecker:
            return {kronecker_product};
        case Strategy::sparse:
            return {sparse_product};
        case Strategy::vector:
            return {vector_product, vector_multiplier};
        default:
            return {ntl_product, ntl_multiplier};
    }
}

/// Installs the ring's context only where its elements need it.
template <typename Work>
Poly result_of(const Ring& ring, Work work) {
    if (structure_of(ring).word_q) return Access::poly(ring, work());
    const NTL::ZZ_pPush push(ring.context());
    return Access::poly(ring, work());
}

}  // namespace

bool rings::can_prepare(Strategy strategy) { return algorithm_of(strategy).multiplier != nullptr; }

std::optional<std::string> why_not(Strategy strategy, const Ring& ring) {
    if (strategy == Strategy::ntt) return why_not_ntt(structure_of(ring));
    if (strategy == Strategy::vector) return why_not_vector(structure_of(ring));
    return std::nullopt;
}

Poly operator*(const Poly& a, const Poly& b) {
    interruption_point();  // Powers, inverses and proofs all spend their time in products.
    const Ring& ring = common_ring(a, b);
    const Pick picked = pick(ring, a, b);
    const Strategy strategy = picked.strategy;
    const auto is_ready = [&](const Element& x) {
        return x.multiplier && x.prepared_for == strategy;
    };
    return result_of(ring, [&] {
        if (const Poly* sparse = picked.sparse_operand)
            return shifted_sum(*sparse, sparse == &a ? b : a);
        if (is_ready(*a.element_)) return a.element_->multiplier(b);
        if (is_ready(*b.element_)) return b.element_->multiplier(a);
        return algorithm_of(strategy).product(a, b);
    });
}

Poly Poly::prepared() const {
    const Strategy strategy = pick_to_prepare(ring_);
    const auto prepare = algorithm_of(strategy).multiplier;
    if (prepare == nullptr) return *this;
    return result_of(ring_, [&] {
        // The multiplier points into the ring's tables, so it keeps the ring.
        Multiplier multiplier = [ring = ring_, inner = prepare(*this)](const Poly& other) {
            return inner(other);
        };
        return Element{element_->words, element_->large, std::move(multiplier), strategy};
    });
}

}  // namespace ntru
