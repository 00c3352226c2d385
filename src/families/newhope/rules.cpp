// NewHope 1.1 and 1.0, extended to other n, q and k.
#include "families/newhope/rules.hpp"

#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

// As n is a power of two, gamma has order 2n exactly when gamma^n = -1.
bool is_primitive_root(std::int64_t gamma, const Values& v) {
    return gamma < v["q"] && power_mod(gamma, v["n"], v["q"]) == v["q"] - 1;
}

Value derive_gamma(const Values& v) {
    // The designers chose the smallest root for n = 1024, but not for n = 512.
    if (v["n"] == 512 && v["q"] == 12289) return {10968};
    std::int64_t gamma = 2;
    while (!is_primitive_root(gamma, v)) ++gamma;  // There is one, since 2n divides q - 1.
    return {gamma};
}

Properties describe(const Values& v) {
    const bool cpa = v.is("transform", "cpa");
    const std::size_t poly = bytes_for_bits(v["n"] * ceil_log2(v["q"]));
    const std::size_t public_key = poly + 32;
    const std::size_t ciphertext = poly + bytes_for_bits(3 * v["n"]);
    return {.ring = RingShape::negacyclic(v.small("n"), v["q"]),
            .sizes = cpa ? Sizes{public_key, poly, ciphertext, 32}
                         : Sizes{public_key, poly + public_key + 64, ciphertext + 32, 32},
            .cpa_only = cpa,
            .can_fail = true};
}

}  // namespace

Definition newhope_definition() {
    const Field degree{.key = "n", .least = 256, .most = 4096, .rules = {n_is_power_of_two}};
    const Field modulus{
        .key = "q",
        .least = 2,
        .most = (1 << 16) - 1,
        .needs = {"n"},
        .rules = {{"q must be a prime that is 1 modulo 2n",
                   [](const Values& v) { return v["q"] % (2 * v["n"]) == 1 && is_prime(v["q"]); }}},
        .most_fast = 1 << 15};  // A residue must fit a signed 16-bit lane.
    const Field noise{
        .key = "k", .least = 1, .most = 64, .derive = [](const Values&) { return Value{8}; }};
    const Field root{.key = "gamma",
                     .least = 1,
                     .most = (1 << 16) - 1,
                     .needs = {"n", "q"},
                     .derive = derive_gamma,
                     .rules = {{"gamma must be below q and have order 2n modulo q",
                                [](const Values& v) { return is_primitive_root(v["gamma"], v); }}}};
    const Field transform{.key = "transform", .words = {"cca", "cpa"}, .derive = first_word};
    const Field version{
        .key = "version", .words = {"1.1", "1.0"}, .derive = first_word, .is_implied = true};
    return {"newhope", {degree, modulus, noise, root, transform, version}, describe};
}

NewHopeValues newhope_values(const Values& v) {
    using Transform = NewHopeValues::Transform;
    return {v.small("n"),
            v.small("q"),
            v.small("k"),
            v.small("gamma"),
            v.is("transform", "cca") ? Transform::cca : Transform::cpa,
            v.is("version", "1.1")};
}

namespace newhope {

std::vector<Definition> definitions() { return {newhope_definition()}; }

}  // namespace newhope
}  // namespace ntru
