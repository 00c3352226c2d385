#include "reference/sampler.hpp"

#include <bit>
#include <stdexcept>

#include "reference/common.hpp"

namespace ntru::reference {

SeededRandom stream_of(MessageParts message) {
    Bytes seed(SeededRandom::seed_size);
    shake256(seed, message);
    return SeededRandom{seed};
}

SeededRandom stream_of(std::string_view label) {
    return stream_of({Bytes(label.begin(), label.end())});
}

Sampler::Sampler(const Distribution& distribution) : distribution_(distribution) {
    if (distribution.kind == Distribution::Kind::weight) {
        throw std::logic_error("a fixed weight is for Ring::fixed_weight");
    }
    if (distribution.kind == Distribution::Kind::gaussian) gaussian_.emplace(distribution.sigma);
}

Coefficients Sampler::sample(std::size_t count, RandomSource& random) const {
    if (gaussian_) return gaussian_->sample(count, random);
    const std::int64_t least = distribution_.least, most = distribution_.most;
    RandomBits bits{random};
    const auto ones = [&] { return std::popcount(bits.take(static_cast<int>(most))); };
    return map(Coefficients(count), [&](auto) -> std::int64_t {
        if (distribution_.kind == Distribution::Kind::uniform) {
            return least + static_cast<std::int64_t>(bits.below(most - least + 1));
        }
        const int plus = ones();
        return plus - ones();
    });
}

bool Sampler::could_give(const Coefficients& values, std::int64_t q) const {
    const auto tail = static_cast<std::int64_t>(10 * distribution_.sigma);
    const std::int64_t least = gaussian_ ? -tail : distribution_.least;
    const std::int64_t most = gaussian_ ? tail : distribution_.most;
    return std::ranges::all_of(
        values, [&](auto value) { return value < q && (value <= most || value - q >= least); });
}

}  // namespace ntru::reference
