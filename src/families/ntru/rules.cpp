// NTRU-HPS and NTRU-HRSS, as in round 3.
#include "families/ntru/rules.hpp"

#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

Field degree_field() {
    // Then (x^n - 1)/(x - 1) is irreducible mod 2 and mod 3, so every f but zero has its inverses.
    return {.key = "n",
            .least = 2,
            .most = max_degree,
            .rules = {{"n must be a prime modulo which both 2 and 3 have order n - 1",
                       [](const Values& v) {
                           return is_prime(v["n"]) && is_generator(2, v["n"]) &&
                                  is_generator(3, v["n"]);
                       }}}};
}

Field modulus_field() {
    return {.key = "q", .least = 2, .most = 1 << 16, .rules = {q_is_power_of_two}};
}

// 2^ceil(7/2 + log2 n) is the least power of two whose square reaches 128 n^2.
std::int64_t least_hrss_modulus(std::int64_t n) {
    return std::int64_t{1} << ((ceil_log2(128 * n * n) + 1) / 2);
}

Properties describe(const Values& v) {
    const std::int64_t n = v["n"];
    const auto ternary = static_cast<std::size_t>((n - 1 + 4) / 5);
    const std::size_t mod_q = bytes_for_bits((n - 1) * ceil_log2(v["q"]));
    return {.ring = RingShape::cyclic(v.small("n"), v["q"]),
            .sizes = {mod_q, 2 * ternary + mod_q + 32, mod_q, 32}};
}

Definition hps_definition() {
    const Field weight{
        .key = "w",
        .least = 2,
        .most = max_degree,
        .needs = {"n", "q"},
        .derive = [](const Values& v) { return Value{v["q"] / 8 - 2}; },
        .rules = {
            {"w must be even", [](const Values& v) { return v["w"] % 2 == 0; }},
            {"w must be at most 2n/3", [](const Values& v) { return 3 * v["w"] <= 2 * v["n"]; }},
            {"w must be at most q/8 - 2", [](const Values& v) { return v["w"] <= v["q"] / 8 - 2; },
             Rule::Purpose::no_failures, "q"}}};
    return {"ntru-hps", {degree_field(), modulus_field(), weight}, describe};
}

Definition hrss_definition() {
    Field modulus = modulus_field();
    modulus.needs = {"n"};
    modulus.derive = [](const Values& v) { return Value{least_hrss_modulus(v["n"])}; };
    modulus.rules.push_back({"q must be at least 2^ceil(7/2 + log2 n)",
                             [](const Values& v) { return v["q"] >= least_hrss_modulus(v["n"]); },
                             Rule::Purpose::no_failures});
    return {"ntru-hrss", {degree_field(), modulus}, describe};
}

// A family of its own, so that its keys and ciphertexts can never pass for those of ntru-hrss.
Definition boringssl_hrss_definition() {
    Definition definition = hrss_definition();
    definition.name = "ntru-hrss-boringssl";
    return definition;
}

}  // namespace

NtruValues ntru_values(const Values& v) {
    using Variant = NtruValues::Variant;
    if (v.family() == "ntru-hps") return {Variant::hps, v.small("n"), v.small("q"), v.small("w")};
    return {v.family() == "ntru-hrss" ? Variant::hrss : Variant::boringssl_hrss, v.small("n"),
            v.small("q"), 0};
}

namespace hps_hrss {

std::vector<Definition> definitions() {
    return {hps_definition(), hrss_definition(), boringssl_hrss_definition()};
}

}  // namespace hps_hrss
}  // namespace ntru
