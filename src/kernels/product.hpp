// The vector multiplier, for code that is not compiled per instruction set.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "kernels/wrap.hpp"
#include "ntru/back_end.hpp"

namespace ntru {

/// Operands and products have n centred coefficients. Immutable, so safe to share between threads.
class VectorProduct {
public:
    /// A polynomial with a bound on the size of its coefficients. Smaller bounds are faster.
    struct Operand {
        std::span<const std::int16_t> coefficients;
        int bound;
    };

    /// An operand that is already transformed. It is valid while its `VectorProduct` lives.
    class Prepared {
    public:
        virtual ~Prepared() = default;
        virtual void multiply(std::span<std::int16_t> out, Operand other) const = 0;
    };

    /// Whether n ≤ 2048 and q is a power of two up to 2^16, or odd and under 2^15.
    static bool covers(long n, long q, Wrap wrap);

    /// Needs `covers(n, q, wrap)`.
    static std::unique_ptr<const VectorProduct> make(int n, int q, Wrap wrap, BackEnd isa);

    virtual ~VectorProduct() = default;
    virtual void multiply(std::span<std::int16_t> out, Operand a, Operand b) const = 0;
    /// For products with operands whose bound is at most `partner_bound`.
    virtual std::unique_ptr<const Prepared> prepare(Operand a, int partner_bound) const = 0;
};

}  // namespace ntru
