#include <algorithm>
#include <bit>

#include "ntru/gaussian.hpp"
#include "scheme/retry.hpp"

namespace ntru {

std::uint64_t RandomBits::take(int count) {
    if (count < 0 || count > 64) throw Error("RandomBits::take gives from 0 to 64 bits at a time");
    std::uint64_t value = 0;
    for (int done = 0; done < count;) {
        const auto at = static_cast<std::size_t>(used_ % (8 * block_.size()));
        if (at == 0) source_->draw(block_);
        const int some = std::min(count - done, static_cast<int>(8 - at % 8));
        value |= std::uint64_t{block_[at / 8] >> at % 8 & ((1U << some) - 1)} << done;
        done += some;
        used_ += some;
    }
    return value;
}

std::uint64_t RandomBits::below(std::uint64_t limit) {
    if (limit == 0) throw Error("RandomBits::below needs a limit of 1 or more");
    std::uint64_t value = 0;
    retry_sampling(
        [&] { return (value = take(static_cast<int>(std::bit_width(limit - 1)))) < limit; });
    return value;
}

// Compares a uniform fraction with the probability, digit by digit. Doubling is exact.
bool RandomBits::chance(double probability) {
    while (probability > 0 && probability < 1) {
        probability *= 2;
        const bool digit = probability >= 1;
        if ((take(1) == 1) != digit) return digit;
        if (digit) probability -= 1;
    }
    return probability >= 1;
}

}  // namespace ntru
