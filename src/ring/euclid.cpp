// The half-gcd of Thull and Yap. It takes about log n products where plain Euclid takes n steps.
#include "ring/euclid.hpp"

#include <utility>

#include "core/interrupt.hpp"

namespace ntru::rings {
namespace {

using NTL::ZZ;
using NTL::ZZ_pX;

struct FoundFactor {
    ZZ factor;
};

struct Pair {
    ZZ_pX upper, lower;
};

/// By columns. It takes two remainders of Euclid's algorithm to two later ones.
struct Matrix {
    Pair left{ZZ_pX{1}, {}}, right{{}, ZZ_pX{1}};
};

Pair operator*(const Matrix& m, const Pair& p) {
    interruption_point();
    return {m.left.upper * p.upper + m.right.upper * p.lower,
            m.left.lower * p.upper + m.right.lower * p.lower};
}

Pair top_of(const Pair& p, long dropped) { return {p.upper >> dropped, p.lower >> dropped}; }

/// Takes (u, v) to (v, u - quotient·v).
void advance(Pair& p, const ZZ_pX& quotient) {
    p.upper -= quotient * p.lower;
    swap(p.upper, p.lower);
}

/// One step of Euclid's algorithm. Returns its quotient.
ZZ_pX divide(Pair& remainders) {
    const ZZ shared = GCD(rep(LeadCoeff(remainders.lower)), NTL::ZZ_p::modulus());
    if (!IsOne(shared)) throw FoundFactor{shared};
    ZZ_pX quotient;
    DivRem(quotient, remainders.upper, remainders.upper, remainders.lower);
    swap(remainders.upper, remainders.lower);
    return quotient;
}

/// The steps that bring the lower remainder under half of the upper one's degree. Their quotients
/// depend only on the top coefficients.
Matrix halving_steps(Pair remainders) {
    const long half = (deg(remainders.upper) + 1) / 2;
    if (deg(remainders.lower) < half) return {};
    Matrix first = halving_steps(top_of(remainders, half));
    remainders = first * remainders;
    if (deg(remainders.lower) < half) return first;
    const ZZ_pX quotient = divide(remainders);
    advance(first.left, quotient);
    advance(first.right, quotient);
    if (deg(remainders.lower) < half) return first;
    const Matrix second = halving_steps(top_of(remainders, 2 * half - deg(remainders.upper)));
    return {second * first.left, second * first.right};
}

}  // namespace

std::variant<Bezout, ZZ> gcd_or_factor(const ZZ_pX& modulus, const ZZ_pX& a) try {
    constexpr long least_degree_to_halve = 32;  // Below it, the matrices cost more than they save.
    Pair remainders{modulus, a}, multipliers{{}, ZZ_pX{1}};
    while (!IsZero(remainders.lower)) {
        interruption_point();
        advance(multipliers, divide(remainders));
        if (deg(remainders.upper) < least_degree_to_halve) continue;
        const Matrix steps = halving_steps(remainders);
        remainders = steps * remainders;
        multipliers = steps * multipliers;
    }
    // The last remainder has been a divisor, or is the modulus, so its leading coefficient is a
    // unit.
    const NTL::ZZ_p scale = inv(LeadCoeff(remainders.upper));
    return Bezout{remainders.upper * scale, multipliers.upper * scale};
} catch (const FoundFactor& found) {
    return found.factor;
}

}  // namespace ntru::rings
