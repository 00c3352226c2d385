#include "families/falcon/sampler.hpp"

#include <cstring>
#include <numbers>
#include <string_view>

#include "core/secret.hpp"
#include "simd/vector.hpp"

NTRU_ISA_BEGIN
namespace falcon {
namespace {

constexpr int limb_bits = 24;
constexpr std::uint32_t limb_mask = (1U << limb_bits) - 1;

// Table 3.1: 2^72 times the chance that the half Gaussian of deviation σ_max is above 0, 1, 2...
// Each row of the result holds one limb of them all, lowest first, with zeros to fill the vectors.
constexpr auto tails = [] {
    constexpr std::array<std::string_view, 18> decimals{"3024686241123004913666",
                                                        "1564742784480091954050",
                                                        "636254429462080897535",
                                                        "199560484645026482916",
                                                        "47667343854657281903",
                                                        "8595902006365044063",
                                                        "1163297957344668388",
                                                        "117656387352093658",
                                                        "8867391802663976",
                                                        "496969357462633",
                                                        "20680885154299",
                                                        "638331848991",
                                                        "14602316184",
                                                        "247426747",
                                                        "3104126",
                                                        "28824",
                                                        "198",
                                                        "1"};
    std::array<std::array<std::uint32_t, 24>, 3> limbs{};
    for (std::size_t i = 0; i < decimals.size(); ++i) {
        for (const char digit : decimals[i]) {
            std::uint32_t carry = digit - '0';
            for (auto& limb : limbs) {
                carry += 10 * limb[i];
                limb[i] = carry & limb_mask;
                carry >>= limb_bits;
            }
        }
    }
    return limbs;
}();

// Algorithm 13's polynomial for e^x, lowest coefficient first.
constexpr std::array<double, 13> exp_series{
    0x8000000000000000p-63, 0x7FFFFFFFFFFF4800p-63, 0x400000000002B400p-63, 0x155555555581FF00p-63,
    0x0555555555070F00p-63, 0x011111110E066FD0p-63, 0x002D82D8305B0FEAp-63, 0x000680681CF796E3p-63,
    0x0000D00CF58F6F84p-63, 0x0000171D939DE045p-63, 0x0000024FDCBF140Ap-63, 0x00000036548CFC06p-63,
    0x00000004741183A3p-63};

// For -ln 2 ≤ x ≤ 0. Estrin's scheme, since each sample waits for this one's verdict.
NTRU_INLINE double exponential(double x) {
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const auto cubic = [&](int i) {
        return (exp_series[i] + exp_series[i + 1] * x) +
               (exp_series[i + 2] + exp_series[i + 3] * x) * x2;
    };
    return (cubic(0) + cubic(4) * x4) + (cubic(8) + exp_series[12] * x4) * (x4 * x4);
}

// Algorithm 14: just under 2^64·factor·e^-x, for x ≥ 0.
NTRU_INLINE std::uint64_t scaled_chance(double x, double factor) {
    const Rounded halvings{x * std::numbers::log2e - 0.5};
    const double chance = factor * exponential(halvings.real() * std::numbers::ln2 - x);
    const std::uint64_t scaled = (bits_of(1 + chance) << 12) - 1;  // The 1 falls off the top.

    // At most 63 places, and in two steps: a 32-bit CPU may branch on a longer shift.
    const auto places =
        static_cast<std::uint32_t>(halvings.integer() | opaque(63 - halvings.integer()) >> 31);
    const std::uint32_t whole_word = opaque(0U - (places >> 5 & 1));
    const std::uint64_t mask = std::uint64_t{whole_word} << 32 | whole_word;
    return (scaled ^ (mask & (scaled ^ scaled >> 32))) >> (places & 31);
}

template <int Count>
NTRU_INLINE void chacha_step(I32& a, I32 b, I32& d) {
    a = a + b;
    const I32 mixed = d ^ a;
    d = mixed << Count | mixed >> (32 - Count);
}

NTRU_INLINE void quarter_round(I32& a, I32& b, I32& c, I32& d) {
    chacha_step<16>(a, b, d);
    chacha_step<12>(c, d, b);
    chacha_step<8>(a, b, d);
    chacha_step<7>(c, d, b);
}

}  // namespace

Sampler::Sampler(ByteView seed) {
    std::memcpy(state_.data(), "expand 32-byte k", 16);
    std::memcpy(&state_[4], seed.data(), 48);
    std::memcpy(&counter_, &seed[48], sizeof counter_);
    refill();
}

// Eight ChaCha20 blocks, a lane each. Falcon reads them interleaved, just as the vectors hold them.
void Sampler::refill() {
    std::array<std::array<std::uint32_t, 8>, 2> counters;
    for (std::size_t block = 0; block < 8; ++block) {
        const std::uint64_t counter = counter_ + opaque(block);  // Or the loop may end on it.
        counters[0][block] = static_cast<std::uint32_t>(counter);
        counters[1][block] = static_cast<std::uint32_t>(counter >> 32);
    }
    std::array<I32, 16> start;
    for (std::size_t i = 0; i < 16; ++i) start[i] = splat32(state_[i]);
    for (std::size_t i = 0; i < 2; ++i)
        start[14 + i] = start[14 + i] ^ I32::load(counters[i].data());

    std::array<I32, 16> x = start;
    for (int round = 0; round < 20; round += 2) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) quarter_round(x[i], x[4 + i], x[8 + i], x[12 + i]);
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) {
            quarter_round(x[i], x[4 + (i + 1) % 4], x[8 + (i + 2) % 4], x[12 + (i + 3) % 4]);
        }
    }
    for (std::size_t i = 0; i < 16; ++i) (x[i] + start[i]).store(&buffer_[32 * i]);
    counter_ += 8;
    position_ = 0;
}

NTRU_INLINE std::uint8_t Sampler::next_byte() {
    const std::uint8_t byte = buffer_[position_++];
    if (position_ == buffer_.size()) refill();
    return byte;
}

// Algorithm 12: counts the tails that are above 72 random bits.
NTRU_INLINE int Sampler::half_gaussian() {
    if (position_ + 9 >= buffer_.size()) refill();
    std::array<I32, 3> limbs;
#pragma GCC unroll 3
    for (I32& limb : limbs) {
        std::uint32_t word = 0;
        std::memcpy(&word, &buffer_[position_], sizeof word);
        position_ += 3;
        limb = splat32(word) & splat32(limb_mask);
    }
    I32 counts{};
#pragma GCC unroll 3
    for (std::size_t i = 0; i < tails[0].size(); i += 8) {
        I32 borrow{};
#pragma GCC unroll 3
        for (std::size_t k = 0; k < 3; ++k)
            borrow = (limbs[k] - I32::load(&tails[k][i]) - borrow) >> 31;
        counts = counts + borrow;
    }
    counts = counts + exchange_lanes<4>(counts);
    counts = counts + exchange_lanes<2>(counts);
    counts = counts + exchange_lanes<1>(counts);
    std::array<std::int32_t, 8> sums;
    counts.store(sums.data());
    return sums[0];
}

// Whether 64 random bits are, reading no more of them than it takes.
NTRU_INLINE bool Sampler::is_below(std::uint64_t threshold) {
    for (int read = 0; read < 8; ++read, threshold <<= 8) {
        const int gap = opaque(next_byte() - static_cast<int>(threshold >> 56));
        // Bytes tie once in 256 whatever the threshold, and `acceptance` makes the chance that a
        // trial succeeds the same for every centre and deviation.
        const int order = declassified(gap >> 31 | (opaque(-gap) >> 31 & 1));
        if (order != 0) return order < 0;
    }
    return false;
}

double Sampler::residue(double centre, Deviation deviation) {
    constexpr double proposal = 1 / (2 * sigma_max * sigma_max);
    const double fraction = centre - Rounded{centre - 0.5}.real();
    while (true) {
        const int magnitude = half_gaussian();
        const int upward = opaque(next_byte() & 1);
        const double gap = fraction - (upward + opaque(2 * upward - 1) * magnitude);
        const double x =
            gap * gap * deviation.half_inverse_variance - magnitude * magnitude * proposal;
        if (is_below(scaled_chance(x, deviation.acceptance))) return gap;
    }
}

}  // namespace falcon
NTRU_ISA_END
