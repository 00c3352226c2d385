// NTRUSign, which is broken.
#include "families/historic/ntrusign/rules.hpp"

#include <cmath>

#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

Properties describe_ntrusign(const Values& values) {
    const NtruSignValues v = ntrusign_values(values);
    const std::size_t poly = bytes_for_bits(v.n * ceil_log2(v.q));
    return {
        .ring = RingShape::cyclic(v.n, v.q),
        .sizes =
            signing_sizes(poly, (v.perturbations + 1) * (2 * v.ternary_size() + poly), poly + 4),
        .broken = v.has_short_points
                      ? "Bouncy Castle's message points are so short that a zero signature can pass"
                      : "some thousands of signatures give away the key (Nguyen and Regev 2006, "
                        "Ducas and Nguyen 2012)"};
}

Definition ntrusign_definition() {
    const Field degree{
        .key = "n", .least = 11, .most = 1024, .rules = {{"n must be a prime", [](const Values& v) {
                                                              return is_prime(v["n"]);
                                                          }}}};
    const Field modulus{.key = "q", .least = 16, .most = 1 << 16, .rules = {q_is_power_of_two}};
    const Field weight{.key = "d",
                       .least = 1,
                       .most = 512,
                       .needs = {"n"},
                       .rules = {{"2d + 1 must be under n",
                                  [](const Values& v) { return 2 * v["d"] + 1 < v["n"]; }}}};
    return {"ntrusign",
            {degree,
             modulus,
             weight,
             {.key = "perturbations", .most = 4, .derive = [](const Values&) { return Value{1}; }},
             {.key = "beta", .least = 1, .most = 1000},
             {.key = "bound", .least = 1, .most = 1 << 20},
             {.key = "key_bound", .least = 1, .most = 1 << 20},
             {.key = "hash", .words = {"sha256", "sha512"}, .derive = first_word},
             {.key = "points", .words = {"uniform", "bouncycastle"}, .derive = first_word}},
            describe_ntrusign};
}

}  // namespace

std::size_t NtruSignValues::ternary_size() const {
    return bytes_for_bits(static_cast<std::int64_t>(n * std::log2(3.0)) + 1);
}

NtruSignValues ntrusign_values(const Values& v) {
    const auto real = [&](const char* key) { return static_cast<double>(v[key]); };
    return {v.small("n"),
            v.small("q"),
            v.small("d"),
            v.small("perturbations"),
            real("beta") / 1000,
            real("bound"),
            real("key_bound"),
            v.is("hash", "sha512"),
            v.is("points", "bouncycastle")};
}

namespace ntrusign {

std::vector<Definition> definitions() { return {ntrusign_definition()}; }

}  // namespace ntrusign
}  // namespace ntru
