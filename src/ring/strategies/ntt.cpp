// The transform in the ring itself. Each level splits every x^2m - c² into x^m - c and x^m + c,
// and it ends at leaves of degree 1, or up to 4 where q or n runs out of factors of two.
#include <fmt/format.h>

#include <algorithm>

#include "ring/strategies/residues.hpp"
#include "ring/strategies/strategies.hpp"

namespace ntru::rings {
namespace {

using NTL::ZZ;

constexpr long max_leaf = 4;

template <typename Residues>
class Transform {
public:
    using Value = typename Residues::Value;
    using Vector = typename Residues::Vector;
    using Factor = typename Residues::Factor;

    /// `root` has order 2^(levels + 1) for x^n + 1, and 2^levels for x^n - 1.
    Transform(const Structure& ring, long levels, const ZZ& root)
        : mod_(ring), n_(ring.n), leaves_(1L << levels) {
        const bool negacyclic = ring.wrap == Wrap::negacyclic;
        const long order = negacyclic ? 2 * leaves_ : leaves_;
        std::vector<Factor> powers;
        ZZ power(1);
        for (long i = 0; i < order; ++i, MulMod(power, power, root, ring.q)) {
            powers.push_back(mod_.factor(mod_.from(power)));
        }
        // Node k of the tree, with children 2k and 2k + 1, is x^m - root^exponents[k].
        std::vector<long> exponents{0, negacyclic ? leaves_ : 0};
        for (long node = 1; node < leaves_; ++node) {
            const long half = exponents[node] / 2;
            exponents.insert(exponents.end(), {half, half + order / 2});
            splits_.push_back(powers[half]);
            joins_.push_back(powers[(order - half) % order]);
        }
        for (long i = 0; i < leaves_; ++i)
            leaf_constants_.push_back(powers[exponents[leaves_ + i]]);
        scale_ = mod_.factor(mod_.from(InvMod(ZZ(leaves_) % ring.q, ring.q)));
    }

    Vector forward(const Poly& poly) const {
        Vector values = mod_.values(poly);
        const Residues mod = mod_;  // A copy cannot alias the values, so it stays in registers.
        Value product{};
        for (long nodes = 1; nodes < leaves_; nodes *= 2) {
            each_pair(values, nodes, splits_, [&](Value& low, Value& high, const Factor& c) {
                mod.mul(product, high, c);
                mod.sub(high, low, product);
                mod.add(low, low, product);
            });
        }
        return values;
    }

    /// The product of `other` and the operand that gave `fixed`.
    Vector multiply(const Vector& fixed, const Poly& other) const {
        Vector values = forward(other);
        const Residues mod = mod_;
        if (n_ == leaves_) {
            for (long i = 0; i < n_; ++i) mod.mul(values[i], values[i], fixed[i]);
        } else {
            values = multiply_leaves(fixed, values);
        }
        return backward(std::move(values));
    }

    Vector backward(Vector values) const {
        const Residues mod = mod_;
        Value difference{};
        for (long nodes = leaves_ / 2; nodes > 0; nodes /= 2) {
            each_pair(values, nodes, joins_, [&](Value& low, Value& high, const Factor& c) {
                mod.sub(difference, low, high);
                mod.add(low, low, high);
                mod.mul(high, difference, c);
            });
        }
        for (Value& value : values) mod.mul(value, value, scale_);
        return values;
    }

private:
    template <typename Butterfly>
    void each_pair(Vector& values, long nodes, const std::vector<Factor>& factors,
                   Butterfly butterfly) const {
        const long half = n_ / (2 * nodes);
        Value* low = values.data();
        for (long node = 0; node < nodes; ++node, low += 2 * half) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): as with `mod`.
            const Factor factor = factors[nodes + node - 1];
            for (long i = 0; i < half; ++i) butterfly(low[i], low[half + i], factor);
        }
    }

    Vector multiply_leaves(const Vector& a, const Vector& b) const {
        const long degree = n_ / leaves_;
        Vector sums = mod_.zeros(n_);
        Value term{};
        for (long leaf = 0, at = 0; leaf < leaves_; ++leaf, at += degree) {
            for (long i = 0; i < degree; ++i) {
                for (long j = 0; j < degree; ++j) {
                    const bool wraps = i + j >= degree;
                    mod_.mul(term, a[at + i], b[at + j]);
                    if (wraps) mod_.mul(term, term, leaf_constants_[leaf]);
                    Value& sum = sums[at + i + j - (wraps ? degree : 0)];
                    mod_.add(sum, sum, term);
                }
            }
        }
        return sums;
    }

    Residues mod_;
    long n_, leaves_;
    std::vector<Factor> splits_, joins_, leaf_constants_;
    Factor scale_{};
};

/// Of order 2^log_order, which divides the odd prime q less one.
ZZ root_of_unity(const ZZ& q, long log_order) {
    ZZ non_square(2);
    while (Jacobi(non_square, q) != -1) ++non_square;
    return PowerMod(non_square, (q - 1) >> log_order, q);
}

}  // namespace

struct NttPlan {
    std::optional<std::string> obstacle{};
    long levels = 0;
    // Built on first use: the planner asks about rings in which it then picks another strategy.
    std::unique_ptr<Lazy<Transform<WordResidues>>> on_words{};
    std::unique_ptr<Lazy<Transform<LargeResidues>>> on_large{};
};

namespace {

NttPlan make_ntt_plan(const Structure& ring) {
    if (ring.wrap != Wrap::cyclic && ring.wrap != Wrap::negacyclic) {
        return {"the modulus must be x^n - 1 or x^n + 1"};
    }
    long fewest = 0;
    while (ring.n > max_leaf << fewest) ++fewest;
    const long twos_in_n = NumTwos(ZZ(ring.n));
    if (twos_in_n < fewest) return {"n must be a power of two, or three times one"};

    const long extra = ring.wrap == Wrap::negacyclic ? 1 : 0;
    const long most = std::min(twos_in_n, NumTwos(ring.q - 1) - extra);
    if (most < fewest || !IsOdd(ring.q) || !ProbPrime(ring.q)) {
        return {fmt::format("q must be a prime that is 1 modulo {}, to have the roots of unity",
                            std::max(2L, 1L << (fewest + extra)))};
    }
    return {std::nullopt, most, std::make_unique<Lazy<Transform<WordResidues>>>(),
            std::make_unique<Lazy<Transform<LargeResidues>>>()};
}

const NttPlan& ntt_plan_of(const Structure& ring) {
    return ring.ntt_plan.get([&] { return make_ntt_plan(ring); });
}

template <typename Residues>
const Transform<Residues>& built(const Lazy<Transform<Residues>>& tables, const Structure& ring) {
    return tables.get([&] {
        const long levels = ntt_plan_of(ring).levels;
        const long log_order = levels + (ring.wrap == Wrap::negacyclic ? 1 : 0);
        return Transform<Residues>(ring, levels, root_of_unity(ring.q, log_order));
    });
}

template <typename Residues>
Multiplier multiplier_on(const Lazy<Transform<Residues>>& tables, const Poly& a) {
    const Transform<Residues>& transform = built(tables, structure_of(a));
    return [&transform, fixed = transform.forward(a)](const Poly& b) -> Element {
        auto product = Residues::polynomial(transform.multiply(fixed, b));
        if constexpr (std::is_same_v<Residues, WordResidues>) {
            return {.words = std::move(product)};
        } else {
            return {.large = std::move(product)};
        }
    };
}

}  // namespace

const std::optional<std::string>& why_not_ntt(const Structure& ring) {
    return ntt_plan_of(ring).obstacle;
}

bool has_complete_ntt(const Structure& ring) {
    return !why_not_ntt(ring) && 1L << ntt_plan_of(ring).levels == ring.n;
}

std::optional<Words> ntt_inverse(const Poly& a) {
    const Structure& ring = structure_of(a);
    const auto& transform = built(*ntt_plan_of(ring).on_words, ring);
    const Words values = transform.forward(a);

    // Montgomery's trick: one inversion of the whole product, and three products for each value.
    const WordResidues mod(ring);
    Words inverses(values.size());
    long product = 1;
    for (long i = 0; i < ring.n; ++i) {
        inverses[i] = product;
        mod.mul(product, product, values[i]);
    }
    if (product == 0) return std::nullopt;
    product = NTL::InvMod(product, ring.word_q);
    for (long i = ring.n - 1; i >= 0; --i) {
        mod.mul(inverses[i], inverses[i], product);
        mod.mul(product, product, values[i]);
    }
    return transform.backward(std::move(inverses));
}

Multiplier ntt_multiplier(const Poly& a) {
    const NttPlan& plan = ntt_plan_of(structure_of(a));
    return structure_of(a).word_q ? multiplier_on(*plan.on_words, a)
                                  : multiplier_on(*plan.on_large, a);
}

Element ntt_product(const Poly& a, const Poly& b) { return ntt_multiplier(a)(b); }

}  // namespace ntru::rings
