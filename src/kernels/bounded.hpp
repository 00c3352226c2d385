// Polynomials that carry a bound on their coefficients. The multiplier takes only these, and
// chooses its primes from their bounds.
#pragma once

#include <algorithm>
#include <utility>

#include "kernels/coefficients.hpp"
#include "kernels/modular.hpp"
#include "kernels/wrap.hpp"

NTRU_ISA_BEGIN

/// What holds for every polynomial that an operation can make. It steers branches, so it must
/// follow from the parameters alone, and never from a secret.
struct Bound {
    int magnitude;                   // No coefficient is further from zero.
    int weight = max_kernel_degree;  // No more coefficients are nonzero.
};

/// Coefficients within a bound. They are read-only, so the bound cannot go stale: to change them,
/// move them into plain `Coefficients`, which leaves the bound behind.
class Bounded {
public:
    /// For the sampler, decoder or operation that has just made the coefficients. The bound must
    /// hold for any input of theirs, also a malformed one.
    Bounded(Coefficients coefficients, Bound bound)
        : coefficients_(std::move(coefficients)), bound_(bound) {}

    Bound bound() const { return bound_; }
    Bounded copy() const { return {Coefficients::copy_of(span()), bound_}; }

    operator const Coefficients&() const& { return coefficients_; }
    operator Coefficients&&() && { return std::move(coefficients_); }

    int size() const { return coefficients_.size(); }
    const std::int16_t* data() const { return coefficients_.data(); }
    std::span<const std::int16_t> span() const { return coefficients_.span(); }

private:
    Coefficients coefficients_;
    Bound bound_;
};

/// `update`, by a function whose results are known to be within `bound`.
template <typename Function, typename... Others>
NTRU_INLINE Bounded mapped_within(Bound bound, Coefficients a, Function function,
                                  const Others&... others) {
    update(a, function, others...);
    return {std::move(a), bound};
}

/// a + b mod 2^16.
inline Bounded sum(Bounded a, const Bounded& b) {
    const Bound bound{std::min(a.bound().magnitude + b.bound().magnitude, 32768),
                      std::min(a.bound().weight + b.bound().weight, max_kernel_degree)};
    return mapped_within(
        bound, std::move(a), [](I16 x, I16 y) { return x + y; }, b);
}

/// a mod 3, in -1...1.
inline Bounded centred_mod_3(Bounded a) {
    if (a.bound().magnitude < 1 << 14) {
        return mapped_within(Bound{1}, std::move(a), [](I16 x) { return centre_small_mod_3(x); });
    }
    return mapped_within(Bound{1}, std::move(a), [](I16 x) { return centre_mod_3(x); });
}

/// a mod 2^bits, in -2^(bits - 1)...2^(bits - 1) - 1.
inline Bounded centred_mod_power_of_2(Coefficients a, int bits) {
    return mapped_within(Bound{1 << (bits - 1)}, std::move(a),
                         [bits](I16 x) { return centre_mod_power_of_2(x, bits); });
}

NTRU_ISA_END
