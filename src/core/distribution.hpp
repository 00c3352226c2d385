#pragma once

#include <cstdint>
#include <string_view>

namespace ntru {

/// How the coefficients of a small polynomial are drawn. A family states it once, and its sampler,
/// its estimate and its failure rate all take that.
struct Distribution {
    enum class Kind { uniform, weight, binomial, gaussian };

    Kind kind;
    std::int64_t least = 0, most = 0;  // Of uniform and binomial values.
    int weight = 0, length = 0;
    double sigma = 0;

    static Distribution uniform(std::int64_t least, std::int64_t most) {
        return {.kind = Kind::uniform, .least = least, .most = most};
    }
    static Distribution ternary() { return uniform(-1, 1); }
    /// Of `length` coefficients, `weight` are 1 or -1, and the rest are 0.
    static Distribution of_weight(int weight, int length) {
        return {.kind = Kind::weight, .weight = weight, .length = length};
    }
    /// The sum of k random bits, less the sum of k more.
    static Distribution binomial(int k) { return {.kind = Kind::binomial, .least = -k, .most = k}; }
    static Distribution gaussian(double sigma) { return {.kind = Kind::gaussian, .sigma = sigma}; }
    /// By the parameter s = σ·√(2π) of older papers, in hundredths.
    static Distribution gaussian_of_width(std::int64_t hundredths);

    /// As `LatticeProblem` spells them, for a polynomial of n coefficients.
    static Distribution parse(std::string_view text, int n);
};

}  // namespace ntru
