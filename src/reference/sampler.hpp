// Sampling for schemes whose specifications give a distribution, and no bytes to draw it from.
#pragma once

#include <optional>
#include <string_view>

#include "core/distribution.hpp"
#include "ntru/gaussian.hpp"
#include "ntru/ring.hpp"
#include "symmetric/hash.hpp"

namespace ntru::reference {

/// A stream that anybody can repeat from the message: for public polynomials and challenges.
SeededRandom stream_of(MessageParts message);
SeededRandom stream_of(std::string_view label);

/// Draws independent coefficients, so it takes no distribution of a fixed weight.
class Sampler {
public:
    explicit Sampler(const Distribution& distribution);

    Coefficients sample(std::size_t count, RandomSource& random) const;

    /// Whether `sample` could have given these values mod q.
    bool could_give(const Coefficients& values, std::int64_t q) const;

private:
    Distribution distribution_;
    std::optional<GaussianSampler> gaussian_;
};

}  // namespace ntru::reference
