// Falcon, round 3. Below the two published degrees, the same formulas give toys.
#include "families/falcon/rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

// The designers' lengths, by log n.
struct Lengths {
    int key_bits;
    std::size_t padded;
    std::size_t longest;
};
constexpr std::array<Lengths, 11> lengths{{{},
                                           {8, 44, 44},
                                           {8, 47, 47},
                                           {8, 52, 52},
                                           {8, 63, 64},
                                           {8, 82, 86},
                                           {7, 122, 130},
                                           {7, 200, 219},
                                           {6, 356, 397},
                                           {6, 666, 752},
                                           {5, 1280, 1462}}};

// The smoothing parameter √(ln(4n(1 + 1/ε))/2)/π, where ε = 1/√(2^64·max(2, n/4)). It calls no
// logarithm, since only + - × / and √ round alike on every platform.
double falcon_sigma_min(int log_n) {
    const int log_lambda = std::max(1, log_n - 2);
    const double epsilon = 0x1p-32 / std::sqrt(1 << log_lambda);
    const double logarithm = (2 + log_n + 32 + log_lambda / 2.0) * std::numbers::ln2 + epsilon;
    return std::sqrt(logarithm / 2) / std::numbers::pi;
}

Properties describe(const Values& v) {
    return {.ring = RingShape::negacyclic(v.small("n"), v["q"]), .sizes = falcon_values(v).sizes};
}

// Bouncy Castle's keys lack it. A toy's few bytes could pass for such a key by chance.
std::optional<std::uint8_t> omitted_header(const Values& v, bool secret) {
    if (v["n"] < 512) return std::nullopt;
    return static_cast<std::uint8_t>((secret ? 0x50 : 0) + ceil_log2(v["n"]));
}

Definition falcon_definition() {
    const Field degree{.key = "n", .least = 2, .most = 1024, .rules = {n_is_power_of_two}};
    const Field modulus{.key = "q",
                        .least = 2,
                        .most = (1 << 16) - 1,
                        .derive = [](const Values&) { return Value{FalconValues::q}; },
                        .rules = {{"q must be 12289, which Falcon's encodings are made for",
                                   [](const Values& v) { return v["q"] == FalconValues::q; }}}};
    return {"falcon", {degree, modulus}, describe, {.omitted_header = omitted_header}};
}

}  // namespace

FalconValues falcon_values(const Values& values) {
    const int n = values.small("n");
    const auto log_n = static_cast<int>(ceil_log2(n));
    const auto [key_bits, padded, longest] = lengths.at(log_n);
    const double sigma_min = falcon_sigma_min(log_n);
    const double sigma = sigma_min * std::sqrt(FalconValues::most_squared_length);
    constexpr double tail_cut = 1.1;
    return {n,
            log_n,
            key_bits,
            sigma_min,
            sigma,
            static_cast<std::int64_t>(tail_cut * sigma * tail_cut * sigma * 2 * n),
            {.public_key = 1 + bytes_for_bits(14 * n),
             .secret_key = 1 + bytes_for_bits((2 * key_bits + 8) * n),
             .ciphertext = 0,
             .shared_secret = 0,
             .signature = padded,
             .longest_signature = longest}};
}

namespace falcon {

std::vector<Definition> definitions() { return {falcon_definition()}; }

}  // namespace falcon
}  // namespace ntru
