// Streamlined NTRU Prime and NTRU LPRime, as in round 3. That x^p - x - 1 is irreducible takes more
// than integers to show: irreducible.cpp proves it.
#include "families/ntru-prime/rules.hpp"

#include <algorithm>
#include <limits>

#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

constexpr std::int64_t radix_limit = 16384;

Field degree_field(std::int64_t least) {
    return {.key = "p",
            .least = least,
            .most = max_degree,
            .rules = {{"p must be a prime", [](const Values& v) { return is_prime(v["p"]); }}}};
}

Field modulus_field() {
    return {.key = "q",
            .least = 7,
            .most = radix_limit - 1,
            .rules = {{"q must be a prime that is 1 modulo 6",
                       [](const Values& v) { return v["q"] % 6 == 1 && is_prime(v["q"]); }}}};
}

Field weight_field(const std::vector<std::string_view>& needs, Rule no_failures) {
    no_failures.purpose = Rule::Purpose::no_failures;
    return {.key = "w",
            .least = 1,
            .most = max_degree,
            .needs = needs,
            .rules = {{"w must be at most 2p/3",
                       [](const Values& v) { return 3 * v["w"] <= 2 * v["p"]; }},
                      no_failures}};
}

// The length of the mixed-radix encoding of `count` values below `radix`. At every level all the
// radices but the last are alike.
std::size_t encoded_size(std::int64_t count, std::int64_t radix) {
    std::size_t size = 0;
    const auto emit = [&size](std::int64_t m, std::int64_t limit, std::int64_t copies) {
        for (; m >= limit; m = (m + 255) / 256) size += static_cast<std::size_t>(copies);
        return m;
    };
    std::int64_t last = radix;
    for (; count > 1; count = (count + 1) / 2) {
        if (count % 2 == 0) last = emit(radix * last, radix_limit, 1);
        radix = emit(radix * radix, radix_limit, (count - 1) / 2);
    }
    emit(last, 2, 1);
    return size;
}

std::size_t small_size(const Values& v) { return bytes_for_bits(2 * v["p"]); }
std::size_t rounded_size(const Values& v) { return encoded_size(v["p"], (v["q"] + 2) / 3); }

Properties describe(const Values& v, const Sizes& sizes) {
    return {.ring = RingShape::prime(v.small("p"), v["q"]), .sizes = sizes};
}

Properties describe_sntrup(const Values& v) {
    const std::size_t public_key = encoded_size(v["p"], v["q"]);
    return describe(v, {public_key, 3 * small_size(v) + public_key + 32, rounded_size(v) + 32, 32});
}

Properties describe_ntrulpr(const Values& v) {
    const std::size_t public_key = 32 + rounded_size(v);
    return describe(v, {public_key, small_size(v) + public_key + 64, rounded_size(v) + 160, 32});
}

std::int64_t top(const Value& tau, std::int64_t c) {
    return (tau[1] * (c + tau[0]) + (1 << 14)) >> 15;
}

Value derive_tau(const Values& v) {
    const std::int64_t half = v["q"] / 2;
    const std::int64_t slope = (1 << 19) / v["q"];
    const auto over_slope = [slope](std::int64_t x) { return (2 * x + slope) / (2 * slope); };
    Value tau{over_slope(15 << 14), slope, 0, over_slope(1 << 15)};
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (std::int64_t c = -half; c <= half; ++c)
        least = std::min(least, ntrulpr_rounding_error(tau, c));
    tau[2] = least;
    return tau;
}

bool top_fits_four_bits(const Values& v) {
    const Value& tau = v.at("tau");  // Top never falls as C grows.
    return top(tau, -(v["q"] / 2)) >= 0 && top(tau, v["q"] / 2) <= 15;
}

bool ntrulpr_cannot_fail(const Values& v) {
    const Value& tau = v.at("tau");
    const std::int64_t q = v["q"];
    const std::int64_t room = q - 16 * v["w"] - 3;
    for (std::int64_t c = -(q / 2); c <= q / 2; ++c) {
        if (2 * ((ntrulpr_rounding_error(tau, c) % q + q) % q) > room) return false;
    }
    return true;
}

constexpr Proof ring_is_a_field{"q", "x^p - x - 1 must be irreducible modulo q"};

Definition sntrup_definition() {
    const Field weight = weight_field(
        {"p", "q"},
        {"q must be at least 16w + 1", [](const Values& v) { return v["q"] >= 16 * v["w"] + 1; }});
    return {
        "sntrup", {degree_field(2), modulus_field(), weight}, describe_sntrup, {}, ring_is_a_field};
}

Definition ntrulpr_definition() {
    const Field weight = weight_field(
        {"p", "q", "tau"},
        {"q must be at least 16w + 2 delta + 3, where delta is the largest rounding error of tau",
         ntrulpr_cannot_fail});
    const Field tau{
        .key = "tau",
        .most = (1 << 17) - 1,
        .count = 4,
        .needs = {"q"},
        .derive = derive_tau,
        .rules = {{"tau must keep Top(C) from 0 to 15 for every centred C", top_fits_four_bits}}};
    return {"ntrulpr",
            {degree_field(256), modulus_field(), weight, tau},
            describe_ntrulpr,
            {},
            ring_is_a_field};
}

}  // namespace

std::int64_t ntrulpr_rounding_error(const Value& tau, std::int64_t c) {
    return tau[3] * top(tau, c) - tau[2] - c;
}

SntrupValues sntrup_values(const Values& v) { return {v.small("p"), v.small("q"), v.small("w")}; }

NtrulprValues ntrulpr_values(const Values& v) {
    const auto tau = [&](std::size_t i) { return static_cast<int>(v.at("tau")[i]); };
    return {v.small("p"), v.small("q"), v.small("w"), {tau(0), tau(1), tau(2), tau(3)}};
}

namespace prime {

std::vector<Definition> definitions() { return {sntrup_definition(), ntrulpr_definition()}; }

}  // namespace prime
}  // namespace ntru
