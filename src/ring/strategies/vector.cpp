// The fast engine's kernels. A modulus that they lack takes a longer cyclic product and a
// reduction.
#include <fmt/format.h>

#include <utility>

#include "kernels/product.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru::rings {

struct VectorPlan {
    std::optional<std::string> obstacle{};
    long length = 0;
    std::unique_ptr<const VectorProduct> kernel{};
};

namespace {

VectorPlan make_plan(const Structure& ring) {
    if (!VectorProduct::covers(2, ring.word_q, Wrap::cyclic)) {
        return {"q must be a power of two up to 2^16, or odd and under 2^15"};
    }
    const bool all_ones = ring.reduction == Reduction::all_ones;
    const long length = ring.wrap ? ring.n : all_ones ? ring.n + 1 : 2 * ring.n - 1;
    const Wrap wrap = ring.wrap.value_or(Wrap::cyclic);
    if (!VectorProduct::covers(length, ring.word_q, wrap)) {
        const int most = max_kernel_degree;
        return {fmt::format("n must be at most {} for this modulus", ring.wrap  ? most
                                                                     : all_ones ? most - 1
                                                                                : most / 2)};
    }
    return {std::nullopt, length,
            VectorProduct::make(static_cast<int>(length), static_cast<int>(ring.word_q), wrap,
                                default_back_end())};
}

const VectorPlan& plan_of(const Structure& ring) {
    return ring.vector_plan.get([&] { return make_plan(ring); });
}

/// A polynomial as the kernels take it.
VectorProduct::Operand operand_of(const Poly& poly) {
    std::vector<std::int16_t> centred(plan_of(structure_of(poly)).length);
    const Words& words = words_of(poly);
    const auto q = static_cast<int>(structure_of(poly).word_q);
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto word = static_cast<int>(words[i]);
        centred[i] = static_cast<std::int16_t>(2 * word >= q ? word - q : word);
    }
    return VectorProduct::Operand{std::move(centred)};
}

template <typename Multiply>
Element product_by(const Structure& ring, Multiply multiply) {
    std::vector<std::int16_t> centred(plan_of(ring).length);
    multiply(centred);
    const auto q = static_cast<int>(ring.word_q);
    Words words(ring.wrap ? ring.n : 2 * ring.n - 1);
    for (std::size_t i = 0; i < centred.size(); ++i)
        words[i] = centred[i] + (centred[i] < 0 ? q : 0);
    return ring.wrap ? Element{.words = std::move(words)} : reduce(ring, std::move(words));
}

}  // namespace

const std::optional<std::string>& why_not_vector(const Structure& ring) {
    return plan_of(ring).obstacle;
}

long vector_length(const Structure& ring) { return plan_of(ring).length; }

Element vector_product(const Poly& a, const Poly& b) {
    const Structure& ring = structure_of(a);
    return product_by(ring, [&](std::span<std::int16_t> out) {
        plan_of(ring).kernel->multiply(out, operand_of(a), operand_of(b));
    });
}

Multiplier vector_multiplier(const Poly& a) {
    const Structure& ring = structure_of(a);
    const VectorProduct& kernel = *plan_of(ring).kernel;
    // A ternary partner may need fewer primes, so it gets a transform of its own.
    using Prepared = std::shared_ptr<const VectorProduct::Prepared>;
    const VectorProduct::Operand fixed = operand_of(a);
    const Prepared for_ternary = kernel.prepare(fixed, 1);
    const Prepared for_any = kernel.prepare(fixed, static_cast<int>(ring.word_q / 2));
    return [&ring, for_ternary, for_any](const Poly& b) {
        const VectorProduct::Operand other = operand_of(b);
        return product_by(ring, [&](std::span<std::int16_t> out) {
            (other.magnitude() == 1 ? for_ternary : for_any)->multiply(out, other);
        });
    };
}

}  // namespace ntru::rings
