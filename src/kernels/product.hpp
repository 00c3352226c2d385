// The vector multiplier, for code that is not compiled per instruction set.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "kernels/wrap.hpp"
#include "ntru/back_end.hpp"

namespace ntru {

/// Operands and products have n centred coefficients. Immutable, so safe to share between threads.
class VectorProduct {
public:
    /// A polynomial that measures its own magnitude. Smaller ones are multiplied faster, so the
    /// time of a product depends on its operands: this is not for constant-time code.
    class Operand {
    public:
        explicit Operand(std::vector<std::int16_t> coefficients);

        std::span<const std::int16_t> coefficients() const { return coefficients_; }
        /// That of the largest coefficient, and at least 1.
        int magnitude() const { return magnitude_; }

    private:
        std::vector<std::int16_t> coefficients_;
        int magnitude_;
    };

    /// An operand that is already transformed. It is valid while its `VectorProduct` lives.
    class Prepared {
    public:
        virtual ~Prepared() = default;
        virtual void multiply(std::span<std::int16_t> out, const Operand& other) const = 0;
    };

    /// Whether n ≤ 2048 and q is a power of two up to 2^16, or odd and under 2^15.
    static bool covers(long n, long q, Wrap wrap);

    /// Needs `covers(n, q, wrap)`.
    static std::unique_ptr<const VectorProduct> make(int n, int q, Wrap wrap, BackEnd isa);

    virtual ~VectorProduct() = default;
    virtual void multiply(std::span<std::int16_t> out, const Operand& a,
                          const Operand& b) const = 0;
    /// For products with operands of at most `partner_magnitude`. A larger one makes the product
    /// throw `std::logic_error`.
    virtual std::unique_ptr<const Prepared> prepare(const Operand& a,
                                                    int partner_magnitude) const = 0;
};

}  // namespace ntru
