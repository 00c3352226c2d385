// Inverses mod a power of two, by Newton's iteration from the inverse mod 2.
#include <utility>

#include "kernels/invert.hpp"

NTRU_ISA_BEGIN

Coefficients cyclotomic(int n) {
    Coefficients phi = Coefficients::zero(n);
    update(phi, [](I16) { return splat(1); });
    return phi;
}

void reduce_mod_cyclotomic(Coefficients& a) {
    const I16 last = splat(a[a.size() - 1]);
    update(a, [&](I16 x) { return x - last; });
}

// Each step keeps its operands to the bits that it needs, so the early ones take one prime.
Inverse invert_mod_power_of_2(const Coefficients& a, int bits, const Multiplier& ring) {
    const Bound bound{1 << (bits - 1)};
    Bounded low{mapped(a, [&](I16 x) { return centre_mod_power_of_2(x, bits); }), bound};
    if (bits == 1) {
        Coefficients reduced = std::move(low);
        reduce_mod_cyclotomic(reduced);
        return invert_mod_2(reduced, cyclotomic(a.size()));
    }
    const int known = (bits + 1) / 2;
    Inverse inverse = invert_mod_power_of_2(a, known, ring);
    const Spectrum v = ring.transform(inverse.value, Partners{bound.magnitude});

    // a·v = 1 + 2^known·error, so the next v is v - 2^known·v·error.
    Coefficients product = ring.multiply(v, low);
    reduce_mod_cyclotomic(product);
    const Bounded error =
        mapped_within(Bound{1 << (bits - known - 1)}, std::move(product),
                      [&](I16 x) { return centre_mod_power_of_2(x >> known, bits - known); });
    inverse.value = mapped_within(
        bound, std::move(inverse.value),
        [&](I16 x, I16 fix) { return centre_mod_power_of_2(x - (fix << known), bits); },
        ring.multiply(v, error));
    return inverse;
}

NTRU_ISA_END
