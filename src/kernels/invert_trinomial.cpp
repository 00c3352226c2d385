// Divsteps mod an odd prime, on 16 coefficients per vector.
#include <algorithm>
#include <array>
#include <utility>

#include "core/secret.hpp"
#include "kernels/invert.hpp"

NTRU_ISA_BEGIN
namespace {

/// A centred residue c, with c·2^15/q rounded for Barrett multiplication.
struct Scalar {
    std::int32_t value;
    std::int32_t ratio;
};

class ScalarField {
public:
    explicit ScalarField(int q) : q_(q), reciprocal_(((std::int64_t{1} << 46) + q / 2) / q) {}

    /// Needs |a| < 2^15.
    NTRU_INLINE Scalar of(std::int32_t a) const {
        const std::int32_t value = a - q_ * scaled(a, 46);
        return {value, scaled(value, 46 - 15)};
    }

private:
    NTRU_INLINE std::int32_t scaled(std::int32_t a, int shift) const {
        return static_cast<std::int32_t>((a * reciprocal_ + (std::int64_t{1} << (shift - 1))) >>
                                         shift);
    }

    std::int32_t q_;
    std::int64_t reciprocal_;
};

/// The constants of one divstep.
struct Step {
    Repeated swap;
    Repeated f0;
    Repeated f0_ratio;
    Repeated minus_g0;
    Repeated minus_g0_ratio;
};

/// Applies a step to `vectors` vectors of (f, g) or of (v, r). Going up, it reads g one coefficient
/// ahead, which divides by x. Going down, it reads v one behind, which multiplies by x.
///
/// The two products share one reduction: from inputs of size B it gives at most q + q·B/2^15, so
/// for q < 2^14 no value ever reaches 2^15.
template <bool Up>
NTRU_INLINE void apply(const Step& step, Repeated minus_q, std::int16_t* f, std::int16_t* g,
                       int vectors) {
    const I16 swap = splat(step.swap);
    const I16 f0 = splat(step.f0);
    const I16 f0_ratio = splat(step.f0_ratio);
    const I16 minus_g0 = splat(step.minus_g0);
    const I16 minus_g0_ratio = splat(step.minus_g0_ratio);
    const I16 modulus = splat(minus_q);
    constexpr std::ptrdiff_t stride = Up ? lanes : -lanes;
    const std::int16_t* shifted = Up ? g + 1 : f - 1;
    const auto run = [&](int count) __attribute__((always_inline)) {
        // Hidden bases keep the offsets constant, which AArch64 needs to load and store in pairs.
        f = opaque(f), g = opaque(g), shifted = opaque(shifted);
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i, f += stride, g += stride, shifted += stride) {
            const I16 x = I16::load(Up ? f : shifted);
            const I16 y = I16::load(Up ? shifted : g);
            const I16 quotient =
                multiply_rounded(y, f0_ratio) + multiply_rounded(x, minus_g0_ratio);
            (y * f0 + x * minus_g0 + quotient * modulus).store(g);
            select(swap, y, x).store(f);
        }
    };
    for (; vectors >= 4; vectors -= 4) run(4);
    if ((vectors & 2) != 0) run(2);
    if ((vectors & 1) != 0) run(1);
}

/// Chooses each step from g₀, and tracks f₀ and δ.
class Control {
public:
    Control(int q, int slack) : field_(q), f0_(field_.of(1)), slack_(slack) {}

    NTRU_INLINE Step next(std::int16_t g_constant) {
        const Scalar g0 = field_.of(g_constant);
        const auto swap =
            opaque(static_cast<std::int32_t>(nonzero_mask(g0.value)) & (-delta_ >> 31));
        const Step step{Repeated::of(swap), Repeated::of(f0_.value), Repeated::of(f0_.ratio),
                        Repeated::of(-g0.value), Repeated::of(-g0.ratio)};
        delta_ = (delta_ ^ swap) - swap + 1;
        strayed_ |= (slack_ - delta_) | (slack_ + delta_);
        f0_.value ^= swap & (f0_.value ^ g0.value);
        f0_.ratio ^= swap & (f0_.ratio ^ g0.ratio);
        return step;
    }

    int f0() const { return f0_.value; }
    std::uint32_t kept_within_slack() const { return opaque(~strayed_ >> 31); }

private:
    ScalarField field_;
    Scalar f0_;
    std::int32_t slack_;
    std::int32_t delta_ = 1;
    std::int32_t strayed_ = 0;  // Negative once |δ| has passed the slack.
};

/// 2^16/a mod q, as a^(q - 2): only the public exponent steers it.
int montgomery_reciprocal(int a, int q) {
    const Divider divider(q);
    std::uint32_t power = divider.remainder(a + q);
    std::uint32_t result = divider.remainder(65536);
    for (int exponent = q - 2; exponent > 0; exponent >>= 1) {
        if ((exponent & 1) == 1) result = divider.remainder(result * power);
        power = divider.remainder(power * power);
    }
    return static_cast<int>(result);
}

}  // namespace

Inverse invert_mod_trinomial(const Coefficients& a, int q, int slack) {
    const int p = a.size();
    // f is stored without f₀, so that every store is aligned.
    std::array polynomials{Coefficients::zero(p), Coefficients::zero(p), Coefficients::zero(p),
                           Coefficients::zero(p)};
    std::int16_t* const f = polynomials[0].data();
    std::int16_t* const g = polynomials[1].data();
    std::int16_t* const v = polynomials[2].data();
    std::int16_t* const r = polynomials[3].data();
    f[p - 2] = f[p - 1] = -1;
    std::reverse_copy(a.data(), a.data() + p, g);
    r[0] = 1;

    const Repeated minus_q = Repeated::of(-q);
    Control control(q, slack);
    Step step = control.next(g[0]);
    // The remaining steps read only as many coefficients of g, and v and r gain at most one a step.
    // Also, by Bernstein and Yang's theorem A.1, their degrees are half of that, give or take δ/2.
    const auto live = [slack](int steps) { return std::min(steps, (steps + slack) / 2 + 3); };
    for (int done = 0, left = 2 * p - 2;; ++done, --left) {
        apply<true>(step, minus_q, f, g, (std::min(p, live(left)) + lanes - 1) / lanes);
        // Chosen now, so that its latency hides behind the work on v and r.
        const Step next = left > 0 ? control.next(g[0]) : step;
        const int top = std::min(p - 1, live(done)) / lanes;
        apply<false>(step, minus_q, v + top * lanes, r + top * lanes, top + 1);
        if (left == 0) break;
        step = next;
    }

    Coefficients inverse(p);
    std::reverse_copy(v, v + p, inverse.data());
    const Canonical mod_q = Canonical::mod(OddModulus{q});
    const I16 scale = splat(montgomery_reciprocal(control.f0(), q));
    update(inverse, [&](I16 x) { return mod_q.centred(mod_q.montgomery(x, scale)); });
    return {{std::move(inverse), Bound{q / 2}}, control.kept_within_slack()};
}

NTRU_ISA_END
