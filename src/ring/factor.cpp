// The factors of the modulus.
#include <NTL/GF2XFactoring.h>
#include <NTL/ZZXFactoring.h>
#include <NTL/ZZ_pXFactoring.h>
#include <NTL/lzz_pXFactoring.h>

#include <algorithm>

#include "ring/structure.hpp"

namespace ntru {

using NTL::ZZ;
using NTL::ZZX;

namespace {

/// With the modulus of X installed.
template <typename X>
std::vector<RingFactor> irreducible_factors(const ZZX& modulus, const ZZ& p) {
    std::vector<RingFactor> factors;
    for (const auto& factor : CanZass(NTL::conv<X>(modulus))) {
        factors.push_back({Ring::monic(NTL::conv<ZZX>(factor.a), p), factor.b});
    }
    return factors;
}

/// Hensel's lemma, for coprime factors mod the installed word-sized prime.
void lift(std::vector<RingFactor>& factors, const ZZX& modulus, const rings::Power& part) {
    NTL::vec_zz_pX before;
    for (const RingFactor& factor : factors) {
        before.append(NTL::conv<NTL::zz_pX>(factor.ring.modulus()));
    }
    NTL::vec_ZZX after(NTL::INIT_SIZE, 1, modulus);
    if (factors.size() > 1) MultiLift(after, before, modulus, part.exponent);
    for (long i = 0; i < after.length(); ++i) {
        factors[i].ring = Ring::monic(after[i], power(part.base, part.exponent));
    }
}

std::vector<RingFactor> factors_mod(const ZZX& modulus, const rings::Power& part) {
    if (part.base >= NTL_SP_BOUND) {
        const NTL::ZZ_pPush push(part.base);
        return irreducible_factors<NTL::ZZ_pX>(modulus, part.base);
    }
    const NTL::zz_pPush push(NTL::conv<long>(part.base));
    auto factors = part.base == 2 ? irreducible_factors<NTL::GF2X>(modulus, part.base)
                                  : irreducible_factors<NTL::zz_pX>(modulus, part.base);
    const auto is_simple = [](const RingFactor& factor) { return factor.multiplicity == 1; };
    if (part.exponent > 1 && std::ranges::all_of(factors, is_simple)) lift(factors, modulus, part);
    return factors;
}

/// NTL's order is random.
bool comes_before(const RingFactor& a, const RingFactor& b) {
    const auto &left = a.ring.modulus().rep, &right = b.ring.modulus().rep;
    if (left.length() != right.length()) return left.length() < right.length();
    return std::lexicographical_compare(left.begin(), left.end(), right.begin(), right.end());
}

}  // namespace

Ring rings::with_centred_modulus(const Ring& ring) {
    ZZX modulus = ring.modulus();
    for (ZZ& value : modulus.rep) {
        value %= ring.q();
        if (2 * value > ring.q()) value -= ring.q();
    }
    return Ring::monic(modulus, ring.q());
}

std::vector<RingFactor> Ring::factor_modulus() const {
    std::vector<RingFactor> all;
    for (const rings::Power& part : structure_->prime_powers()) {
        std::vector<RingFactor> factors = factors_mod(modulus(), part);
        for (RingFactor& factor : factors) factor.ring = rings::with_centred_modulus(factor.ring);
        std::ranges::sort(factors, comes_before);
        all.insert(all.end(), factors.begin(), factors.end());
    }
    return all;
}

}  // namespace ntru
