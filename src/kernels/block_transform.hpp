// A truncated NTT that treats each run of 16 coefficients as one block.
//
// With y = x^16, a polynomial is evaluated at roots of unity y = ζ, which leaves one block mod
// x^16 - ζ for each. A block is a vector, so no butterfly crosses lanes; blocks are then multiplied
// directly. The transform has 5 to 8 rows of 8, 16 or 32 blocks: the first `rows` eighths of a
// power-of-two transform. So above the smallest size less than a fifth of it is padding.
#pragma once

#include <cstdint>

#include "kernels/bounded.hpp"

NTRU_ISA_BEGIN

class BlockTransform {
public:
    static constexpr int max_length = 8 * 32 * lanes;
    /// Two outputs of `multiply` can be summed without overflow.
    static constexpr int output_bound = 32767 / 2;

    /// A product's first operand has its lanes arranged for `convolve`.
    enum class Role { first, second };

    /// The smallest transform with at least `length` coefficients.
    explicit BlockTransform(int length);

    int length() const { return rows_ * row_blocks_ * lanes; }

    /// `multiply` leaves its product multiplied by this, and divided by 2^16.
    int gain() const { return 8 * row_blocks_; }

    /// Transforms a mod `transform_primes[prime]`. It fills at most half of the length.
    void forward(std::int16_t* out, const Bounded& a, int prime, Role role) const;

    /// Multiplies two transforms, and transforms back. b has either role, and may be `out`.
    void multiply(std::int16_t* out, const std::int16_t* first, const std::int16_t* b, Role b_role,
                  int prime) const;

private:
    int rows_;
    int row_blocks_ = 8;
};

NTRU_ISA_END
