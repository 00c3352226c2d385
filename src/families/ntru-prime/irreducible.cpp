#include "families/ntru-prime/irreducible.hpp"

#include <NTL/lzz_pX.h>

#include <algorithm>
#include <utility>

#include "core/interrupt.hpp"
#include "ntru/ring.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using integers::power_mod;
using NTL::zz_pX;

// Stickelberger: a square-free polynomial of odd degree has an odd number of factors exactly when
// its discriminant, here ±(p^p - (p - 1)^(p - 1)), is a square.
bool has_square_discriminant(int p, int q) {
    const std::int64_t difference = power_mod(p, p, q) - power_mod(p - 1, p - 1, q);
    const std::int64_t discriminant = (p % 4 == 1 ? difference : -difference) + q;
    return power_mod(discriminant % q, (q - 1) / 2, q) == 1;
}

// As x steps through the powers of a generator g, x^p steps through those of g^p.
bool has_root(int p, int q) {
    std::int64_t g = 1;
    while (!integers::is_generator(g, q)) ++g;
    const NTL::zz_p step{static_cast<long>(g)}, power_step = power(step, p);
    NTL::zz_p x{1}, x_to_p{1};
    for (int i = 1; i < q; ++i, x *= step, x_to_p *= power_step) {
        if (rep(x_to_p) == rep(x) + 1) return true;
    }
    return false;
}

// Every irreducible of a degree that divides d divides x^(q^d) - x. About 1 polynomial in 2d has no
// factor up to degree d, so the costly gcd is taken ever more rarely. The products are Poly's,
// which up to degree 2048 are over ten times as fast as NTL's.
bool has_small_factor(const zz_pX& modulus, int p, int q) {
    const int last_degree = std::min(p - 1, p <= 2048 ? 160 : 40);
    const Ring ring = Ring::prime(p, q);
    const Poly x = ring.monomial(1);
    Poly frobenius = x;
    Poly product = ring.one();
    for (int degree = 1, next_gcd = 10; degree <= last_degree; ++degree) {
        frobenius = frobenius.pow(q);
        product = product * (frobenius - x);
        if (degree < next_gcd) continue;
        zz_pX factors;
        long i = 0;
        for (const auto c : product.coefficients()) SetCoeff(factors, i++, static_cast<long>(c));
        if (deg(GCD(factors, modulus)) > 0) return true;
        next_gcd *= 4;
    }
    return false;
}

// Rabin's test: x^(q^p) = x exactly when no factor is repeated and each has degree 1 or p. NTL's
// DetIrredTest does the same in one call, which could not be interrupted.
bool frobenius_has_order_dividing(int p, int q, const NTL::zz_pXModulus& modulus) {
    zz_pX image = PowerXMod(q, modulus);  // x^(q^k), where k is the bits of p that are done.
    for (long i = NTL::NumBits(p) - 2; i >= 0; --i) {
        interruption_point();
        NTL::zz_pXNewArgument powers;
        build(powers, image, modulus, NTL::SqrRoot(long{p}));
        interruption_point();
        CompMod(image, zz_pX{image}, powers, modulus);
        if (NTL::bit(p, i) != 0) image = PowerMod(image, q, modulus);
    }
    return IsX(image) != 0;
}

}  // namespace

bool is_prime_ring_a_field(int p, int q) {
    // A command meets one ring several times over: in -p, in the key and in the ciphertext.
    thread_local std::pair<int, int> last_proved;
    if (last_proved == std::pair{p, q}) return true;

    // A search tries about p rings for each field that it finds, so the cheap refutations go first.
    if (p % 2 == 1 && q % 2 == 1 && !has_square_discriminant(p, q)) return false;
    const NTL::zz_pPush callers_modulus_returns{q, NTL::NextPowerOfTwo(p) + 2};
    zz_pX modulus;
    NTL::SetCoeff(modulus, p);
    NTL::SetCoeff(modulus, 1, -1);
    NTL::SetCoeff(modulus, 0, -1);
    if (has_root(p, q) || has_small_factor(modulus, p, q)) return false;
    if (!frobenius_has_order_dividing(p, q, modulus)) return false;
    last_proved = {p, q};
    return true;
}

}  // namespace ntru
