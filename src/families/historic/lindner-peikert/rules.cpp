// Lindner and Peikert's encryption, with Gaussian noise or, as U-LP, with uniform noise.
#include "families/historic/lindner-peikert/rules.hpp"

#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

Properties describe_encryption(const LindnerPeikertValues& v, std::string_view superseded) {
    const std::int64_t bits = ceil_log2(v.q);
    const std::size_t key = bytes_for_bits(bits * v.n * (v.is_ring ? 1 : v.l));
    return {.ring = v.is_ring ? RingShape::negacyclic(v.n, v.q) : RingShape::integers(v.n, v.q),
            .sizes = {key, key, bytes_for_bits(bits * (v.n + v.l)), 32},
            .cpa_only = true,
            .can_fail = v.key_noise.kind == Distribution::Kind::gaussian,
            .superseded = superseded};
}

/// The fields that LP and U-LP share, then the widths of their noise.
std::vector<Field> encryption_fields(Field modulus, const Field& key_width) {
    const Field degree{.key = "n",
                       .least = 16,
                       .most = 1024,
                       .needs = {"form"},
                       .rules = {{"in the ring form n must be a power of two", [](const Values& v) {
                                      return v.is("form", "matrix") || is_power_of_two(v["n"]);
                                  }}}};
    const Field form{.key = "form", .words = {"matrix", "ring"}, .derive = first_word};
    const Field length{
        .key = "l",
        .least = 16,
        .most = 1024,
        .needs = {"n", "q", "form"},
        .derive = [](const Values& v) { return Value{v.is("form", "matrix") ? 128 : v["n"]}; },
        .rules = {{"l must be a multiple of 8", [](const Values& v) { return v["l"] % 8 == 0; }},
                  {"in the ring form l must be n",
                   [](const Values& v) { return v.is("form", "matrix") || v["l"] == v["n"]; }},
                  {"a key of n by l values must fit in 480 KiB", [](const Values& v) {
                       return v.is("form", "ring") ||
                              v["n"] * v["l"] * ceil_log2(v["q"]) <= 480 << 13;
                   }}}};
    Field encryption_width = key_width;
    encryption_width.key = "se";
    encryption_width.needs = {"sk"};
    encryption_width.derive = [](const Values& v) { return Value{v["sk"]}; };
    return {degree, std::move(modulus), form, length, key_width, encryption_width};
}

Definition lindner_peikert_definition() {
    return {"lindner-peikert",
            encryption_fields({.key = "q", .least = 257, .most = std::int64_t{1} << 40},
                              {.key = "sk", .least = 130, .most = 3000}),
            [](const Values& v) {
                return describe_encryption(lindner_peikert_values(v),
                                           "by its descendants FrodoKEM and ML-KEM, which almost "
                                           "never fail and resist active attacks");
            }};
}

Definition ulp_definition() {
    const Field modulus{.key = "q",
                        .least = 257,
                        .most = std::int64_t{1} << 62,
                        .needs = {"n", "sk", "se"},
                        .rules = {{"q must be at least 8 n sk se + 4 se + 4", [](const Values& v) {
                                       return (v["q"] - 4) / (4 * v["se"]) > 2 * v["n"] * v["sk"];
                                   }}}};
    return {"u-lp", encryption_fields(modulus, {.key = "sk", .least = 2, .most = 1 << 30}),
            [](const Values& v) {
                return describe_encryption(lindner_peikert_values(v),
                                           "by FrodoKEM and ML-KEM: its proof needs so large a q "
                                           "that lattice attacks are cheap at these sizes");
            }};
}

}  // namespace

LindnerPeikertValues lindner_peikert_values(const Values& v) {
    const auto noise = [&](std::string_view key) {
        return v.family() == "u-lp" ? Distribution::uniform(0, v[key] - 1)
                                    : Distribution::gaussian_of_width(v[key]);
    };
    return {v.is("form", "ring"), v.small("n"), v.small("l"), v["q"], noise("sk"), noise("se")};
}

namespace lindner_peikert {

std::vector<Definition> definitions() { return {lindner_peikert_definition(), ulp_definition()}; }

}  // namespace lindner_peikert
}  // namespace ntru
