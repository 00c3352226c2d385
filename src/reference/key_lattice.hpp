// The lattice in which an attacker looks for an NTRU key.
#pragma once

#include "ntru/analysis.hpp"
#include "ntru/ring.hpp"

namespace ntru::reference {

/// A basis of the vectors (f, f·h mod q).
inline std::vector<Coefficients> ntru_basis(const Poly& h) {
    const long n = h.ring().n();
    std::vector<Coefficients> basis(2 * n, Coefficients(2 * n));
    for (long i = 0; i < n; ++i) {
        basis[i][n + i] = NTL::conv<long>(h.ring().q());
        basis[n + i][i] = 1;
        const Coefficients shifted = (h.ring().monomial(i) * h).centred();
        std::copy(shifted.begin(), shifted.end(), basis[n + i].begin() + n);
    }
    return basis;
}

}  // namespace ntru::reference
