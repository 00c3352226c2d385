// BLISS, which is superseded.
#include "families/historic/bliss/rules.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

Properties describe_bliss(const Values& values) {
    const BlissValues v = bliss_values(values);
    return {.ring = RingShape::negacyclic(v.n, v.q),
            .sizes = signing_sizes(bytes_for_bits(v.n * ceil_log2(v.q)),
                                   bytes_for_bits(2 * v.n * v.key_bits()), v.signature_size()),
            .superseded =
                "by Falcon and ML-DSA: cache and timing attacks on its sampling recover "
                "the key"};
}

Definition bliss_definition() {
    const Field degree{.key = "n", .least = 64, .most = 1024, .rules = {n_is_power_of_two}};
    const Field modulus{
        .key = "q",
        .least = 1031,
        .most = 1 << 20,
        .rules = {{"q must be a prime", [](const Values& v) { return is_prime(v["q"]); }}}};
    const Field twos{.key = "d2",
                     .most = 1024,
                     .needs = {"n", "d1"},
                     .derive = [](const Values&) { return Value{0}; },
                     .rules = {{"d1 + d2 must be at most n",
                                [](const Values& v) { return v["d1"] + v["d2"] <= v["n"]; }}}};
    const Field dropped{.key = "d",
                        .most = 16,
                        .needs = {"q"},
                        .rules = {{"2^d must be at most q/4",
                                   [](const Values& v) { return 4 << v["d"] <= v["q"]; }}}};
    const Field key_norm{
        .key = "nk",
        .least = 1,
        .most = 1 << 30,
        .needs = {"sigma"},
        .rules = {{"nk must be at most 6 sigma^2, or signing takes too many tries",
                   [](const Values& v) { return v["nk"] <= 6 * v["sigma"] * v["sigma"]; }}}};
    const Field largest{
        .key = "binf",
        .least = 1,
        .most = 1 << 15,
        .needs = {"q", "d"},
        .rules = {
            {"binf must be at least 2^d", [](const Values& v) { return v["binf"] >= 1 << v["d"]; }},
            {"binf must be under q/2", [](const Values& v) { return 2 * v["binf"] < v["q"]; }}}};
    return {"bliss",
            {degree,
             modulus,
             {.key = "d1", .least = 1, .most = 1024},
             twos,
             {.key = "sigma", .least = 1, .most = 4096},
             {.key = "kappa", .least = 1, .most = 63},
             dropped,
             key_norm,
             {.key = "b2", .least = 1, .most = 1 << 30},
             largest},
            describe_bliss};
}

}  // namespace

// Dropping bits rounds up or down by chance, which spreads each value over two neighbours.
std::vector<double> BlissValues::chances(int dropped) const {
    const auto most = static_cast<int>(binf >> dropped);
    std::vector<double> table(2 * most + 1);
    for (std::int64_t z = -binf; z <= binf; ++z) {
        const double weight = std::exp(-std::pow(static_cast<double>(z) / sigma, 2) / 2);
        const double scaled = std::ldexp(static_cast<double>(z), -dropped);
        for (const double k : {std::floor(scaled), std::floor(scaled) + 1}) {
            if (std::abs(k) > most) continue;
            table[static_cast<std::size_t>(k + most)] += weight * (1 - std::abs(scaled - k));
        }
    }
    const double total = std::accumulate(table.begin(), table.end(), 0.0);
    for (double& chance : table) chance /= total;
    return table;
}

std::size_t BlissValues::signature_size() const {
    const double ones = static_cast<double>(kappa) / n;
    double bits = -n * (ones * std::log2(ones) + (1 - ones) * std::log2(1 - ones));
    double variance = 0;
    for (const int dropped : {0, d}) {
        double mean = 0, square = 0;
        for (const double p : chances(dropped)) {
            if (p <= 0) continue;
            mean -= p * std::log2(p);
            square += p * std::pow(std::log2(p), 2);
        }
        bits += n * mean;
        variance += n * std::max(square - mean * mean, 0.0);
    }
    return bytes_for_bits(std::llround(bits + 4 * std::sqrt(variance)));
}

BlissValues bliss_values(const Values& v) {
    return {v.small("n"),     v.small("q"), v.small("d1"), v.small("d2"), v.small("sigma"),
            v.small("kappa"), v.small("d"), v["nk"],       v["b2"],       v["binf"]};
}

namespace bliss {

std::vector<Definition> definitions() { return {bliss_definition()}; }

}  // namespace bliss
}  // namespace ntru
