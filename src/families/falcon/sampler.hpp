// Falcon's Gaussian sampler over the integers (specification, algorithms 12 to 15).
#pragma once

#include <array>
#include <cstdint>

#include "families/falcon/reals.hpp"
#include "ntru/bytes.hpp"

NTRU_ISA_BEGIN
namespace falcon {

/// A deviation σ from σ_min to `Sampler::sigma_max`, as the sampler uses it.
struct Deviation {
    double half_inverse_variance;  // 1/2σ²
    double acceptance;             // σ_min/σ, which must be below 1 - 2^-40.
};

/// Isochronous: the number of trials is independent of the centre, the deviation and the result,
/// and nothing else steers a branch or an address. It holds secrets, so keep it on a wiped stack.
class Sampler {
public:
    static constexpr double sigma_max = 1.8205;
    static constexpr std::size_t seed_size = 56;

    explicit Sampler(ByteView seed);

    /// Samples an integer z around `centre`, which is under 2^31 in size. Returns centre - z.
    double residue(double centre, Deviation deviation);

private:
    void refill();
    std::uint8_t next_byte();
    int half_gaussian();
    bool is_below(std::uint64_t threshold);

    alignas(32) std::array<std::uint8_t, 512> buffer_;
    std::size_t position_;
    std::array<std::uint32_t, 16> state_;
    std::uint64_t counter_;
};

}  // namespace falcon
NTRU_ISA_END
