// Exact distributions, by rejection. Seeded users rely on the order and size of the requests.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/interrupt.hpp"
#include "ntru/random.hpp"
#include "ring/structure.hpp"

namespace ntru {
namespace {

/// Each try passes with a chance of a half or more, so only a broken source uses them all up.
template <typename Try>
auto until_accepted(Try attempt) {
    for (int tries = 0; tries < 256; ++tries) {
        if (auto value = attempt()) return *value;
    }
    throw Error(ErrorCode::stuck_random, "the random source is stuck");
}

/// Asks its source for a block at a time.
class Stream {
public:
    explicit Stream(RandomSource& random) : random_(random) {}

    std::uint8_t byte() {
        if (used_ == block_.size()) {
            interruption_point();
            random_.draw(block_);
            used_ = 0;
        }
        return block_[used_++];
    }

    /// Up to 32.
    std::uint32_t bits(int count) {
        std::uint64_t value = 0;
        for (int shift = 0; shift < count; shift += 8) value |= std::uint64_t{byte()} << shift;
        return static_cast<std::uint32_t>(value & ((std::uint64_t{1} << count) - 1));
    }

    std::uint32_t below(std::uint32_t limit) {
        return until_accepted([&] {
            const std::uint32_t value = bits(static_cast<int>(std::bit_width(limit - 1)));
            return value < limit ? std::optional(value) : std::nullopt;
        });
    }

private:
    RandomSource& random_;
    std::array<std::uint8_t, 512> block_{};
    std::size_t used_ = block_.size();
};

Coefficients ternary_coefficients(long n, RandomSource& random) {
    Stream stream(random);
    Coefficients values(n);
    for (auto& value : values) value = std::int64_t{stream.below(3)} - 1;
    return values;
}

Coefficients fixed_weight_coefficients(long n, long ones, long minus_ones, RandomSource& random) {
    if (ones < 0 || minus_ones < 0 || ones > n || minus_ones > n - ones) {
        throw Error(
            fmt::format("{} ones and {} minus ones do not fit\n"
                        "  each must be 0 or more, and their sum at most n = {}",
                        ones, minus_ones, n));
    }
    Coefficients values(n);
    std::fill_n(std::fill_n(values.begin(), ones, 1), minus_ones, -1);
    // Not std::shuffle, whose result differs between standard libraries.
    Stream stream(random);
    for (long i = n - 1; i > 0; --i) {
        std::swap(values[i], values[stream.below(static_cast<std::uint32_t>(i + 1))]);
    }
    return values;
}

}  // namespace

RandomSource& Ring::system_random() {
    static SystemRandom random;
    return random;
}

Poly Ring::uniform(RandomSource& random) const {
    Stream stream(random);
    if (const long q = structure_->word_q; q != 0 && structure_->q_bits < 32) {
        rings::Words words(n());
        for (long& word : words)
            word = static_cast<long>(stream.below(static_cast<std::uint32_t>(q)));
        return rings::from_words(*this, std::move(words));
    }
    Bytes bytes((structure_->q_bits + 7) / 8);
    NTL::ZZX polynomial;
    polynomial.SetLength(n());
    for (NTL::ZZ& coefficient : polynomial.rep) {
        coefficient = until_accepted([&] {
            for (auto& byte : bytes) byte = stream.byte();
            auto value =
                trunc_ZZ(NTL::ZZFromBytes(bytes.data(), std::ssize(bytes)), structure_->q_bits);
            return value < q() ? std::optional(std::move(value)) : std::nullopt;
        });
    }
    polynomial.normalize();
    return poly(polynomial);
}

Poly Ring::ternary(RandomSource& random) const { return poly(ternary_coefficients(n(), random)); }

Poly Ring::fixed_weight(long ones, long minus_ones, RandomSource& random) const {
    return poly(fixed_weight_coefficients(n(), ones, minus_ones, random));
}

Poly Ring::binomial(int k, RandomSource& random) const {
    if (k < 0 || k > 65536) throw Error(fmt::format("k = {} is not from 0 to 65536", k));
    Stream stream(random);
    Coefficients values(n());
    for (auto& value : values) {
        for (int left = k; left > 0; left -= 32) {
            value += std::popcount(stream.bits(std::min(left, 32)));
            value -= std::popcount(stream.bits(std::min(left, 32)));
        }
    }
    return poly(values);
}

}  // namespace ntru
