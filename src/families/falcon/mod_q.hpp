// Falcon's arithmetic mod (q, x^n + 1), on the fast engine's NTT, in constant time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/negacyclic_ntt.hpp"

NTRU_ISA_BEGIN
namespace falcon {

class ModQ {
public:
    /// A degree below the NTT's least is embedded in that, by x → x^k.
    explicit ModQ(int n);

    /// The values of a polynomial whose n coefficients are inside (-q, q).
    Coefficients transform(std::span<const std::int16_t> a) const;

    // These take values. The polynomials that they return are in 0...q - 1.
    Coefficients product(const Coefficients& a, const Coefficients& b) const;
    Coefficients quotient(const Coefficients& a, const Coefficients& b) const;
    /// Zero if the polynomial is invertible.
    static int count_zeros(const Coefficients& a);

private:
    int n_;
    int size_;
    NegacyclicNtt ntt_;
    std::vector<std::uint16_t> bit_reversal_;
};

}  // namespace falcon
NTRU_ISA_END
