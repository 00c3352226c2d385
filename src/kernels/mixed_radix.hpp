// Encodes values below a modulus m < 2^14 that is no power of two, in about log₂ m bits each.
#pragma once

#include <cstddef>
#include <vector>

#include "kernels/coefficients.hpp"
#include "kernels/modular.hpp"

NTRU_ISA_BEGIN

/// Each level joins neighbours, emits their low bytes and passes on the rest. All values of a level
/// but the last have one modulus, so the whole schedule is planned once.
class MixedRadix {
public:
    MixedRadix(int count, int modulus);

    std::size_t size() const { return size_; }

    /// The values are in 0...m - 1.
    void encode(std::uint8_t* out, Coefficients values) const;

    /// Any bytes give values in 0...m - 1.
    Coefficients decode(const std::uint8_t* in) const;

    /// Divides rest·256^bytes + low by a modulus m, where 256^bytes = whole·m + excess.
    struct Division {
        Repeated m;
        Repeated whole;
        Repeated excess;
        Repeated excess_ratio;  // excess·2^15/m, rounded.
        Repeated reciprocal;    // 2^15/m, rounded.
    };

private:
    struct Level {
        int count;
        Divider modulus;
        Divider last_modulus;
        int bytes;       // Emitted by each pair that does not hold the last value.
        int last_bytes;  // Emitted by the pair that does, or by a value that is left alone.
        std::size_t offset;
        Division division;

        int plain_pairs() const { return (count - 1) / 2; }
    };

    std::vector<Level> levels_;
    std::size_t size_ = 0;
};

NTRU_ISA_END
