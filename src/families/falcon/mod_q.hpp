// Falcon's arithmetic mod (q, x^n + 1), on the fast engine's NTT, in constant time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "families/falcon/rules.hpp"
#include "kernels/negacyclic_ntt.hpp"

NTRU_ISA_BEGIN
namespace falcon {

inline constexpr int q = FalconValues::q;

class ModQ {
public:
    /// A degree below the NTT's least is embedded in that, by x → x^k.
    explicit ModQ(int n);

    /// The values of a polynomial whose n coefficients are inside (-q, q).
    NttValues transform(std::span<const std::int16_t> a) const;

    // The coefficients that these two return are in 0...q - 1.
    Coefficients product(const NttValues& a, const NttValues& b) const;
    Coefficients quotient(const NttValues& a, const NttValues& b) const;
    /// Zero if the polynomial is invertible.
    static int count_zeros(const NttValues& a);

private:
    int n_;
    int size_;
    NegacyclicNtt ntt_;
    std::vector<std::uint16_t> bit_reversal_;
};

}  // namespace falcon
NTRU_ISA_END
