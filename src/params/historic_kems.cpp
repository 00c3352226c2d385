// The key exchanges with reconciliation, and Lindner and Peikert's encryption.
#include "params/common_rules.hpp"
#include "params/definitions.hpp"
#include "params/historic.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;
using Shape = NoiseValues::Shape;
using Reconciliation = ExchangeValues::Reconciliation;

Properties describe_exchange(const ExchangeValues& v, std::string_view superseded) {
    const std::size_t poly = bytes_for_bits(v.n * ceil_log2(v.q));
    const std::size_t hints =
        bytes_for_bits(v.reconciliation == Reconciliation::peikert ? v.n : 2 * v.n);
    return {.degree = v.n,
            .ring = ring_name(v.q, v.n, "+ 1"),
            .sizes = {poly + (v.gamma != 0 ? 32 : 0), poly, poly + hints, 32},
            .cpa_only = true,
            .can_fail = true,
            .superseded = superseded};
}

Properties describe_encryption(const LindnerPeikertValues& v, std::string_view superseded) {
    const std::int64_t bits = ceil_log2(v.q);
    const std::size_t key = bytes_for_bits(bits * v.n * (v.is_ring ? 1 : v.l));
    return {.degree = v.n,
            .ring = v.is_ring ? ring_name(v.q, v.n, "+ 1")
                              : "Z_" + std::to_string(v.q) + "^" + std::to_string(v.n),
            .sizes = {key, key, bytes_for_bits(bits * (v.n + v.l)), 32},
            .cpa_only = true,
            .can_fail = v.key_noise.shape == Shape::gaussian,
            .superseded = superseded};
}

/// The fields that LP and U-LP share, then the widths of their noise.
std::vector<Field> encryption_fields(Field modulus, const Field& key_width) {
    const Field degree{.key = "n",
                       .least = 16,
                       .most = 1024,
                       .needs = {"form"},
                       .rules = {{"in the ring form n must be a power of two", [](const Values& v) {
                                      return v["form"] == 0 || is_power_of_two(v["n"]);
                                  }}}};
    const Field form{.key = "form", .words = {"matrix", "ring"}, .derive = first_word};
    const Field length{
        .key = "l",
        .least = 16,
        .most = 1024,
        .needs = {"n", "q", "form"},
        .derive = [](const Values& v) { return Value{v["form"] == 0 ? 128 : v["n"]}; },
        .rules = {{"l must be a multiple of 8", [](const Values& v) { return v["l"] % 8 == 0; }},
                  {"in the ring form l must be n",
                   [](const Values& v) { return v["form"] == 0 || v["l"] == v["n"]; }},
                  {"a key of n by l values must fit in 480 KiB", [](const Values& v) {
                       return v["form"] == 1 || v["n"] * v["l"] * ceil_log2(v["q"]) <= 480 << 13;
                   }}}};
    Field encryption_width = key_width;
    encryption_width.key = "se";
    encryption_width.needs = {"sk"};
    encryption_width.derive = [](const Values& v) { return Value{v["sk"]}; };
    return {degree, std::move(modulus), form, length, key_width, encryption_width};
}

LindnerPeikertValues encryption_values(const Values& v, Shape shape) {
    return {v["form"] == 1, v.small("n"), v.small("l"), v["q"], {shape, v["sk"]}, {shape, v["se"]}};
}

}  // namespace

Definition ring_exchange_definition() {
    const Field degree{.key = "n", .least = 256, .most = 4096, .rules = {n_is_power_of_two}};
    const Field modulus{
        .key = "q",
        .least = 1025,
        .most = std::int64_t{1} << 40,
        .rules = {{"q must be odd", [](const Values& v) { return v["q"] % 2 == 1; }}}};
    const Field noise{
        .key = "noise", .words = {"gaussian", "uniform", "binomial"}, .derive = first_word};
    const Field width{
        .key = "width",
        .least = 1,
        .most = 3000,
        .needs = {"noise"},
        .rules = {{"width must be 130 or more for Gaussian noise, and otherwise at most 64",
                   [](const Values& v) {
                       return v["noise"] == 0 ? v["width"] >= 130 : v["width"] <= 64;
                   }}}};
    const Field reconciliation{
        .key = "reconciliation",
        .words = {"peikert", "newhope"},
        .needs = {"n"},
        .derive = first_word,
        .rules = {{"NewHope's reconciliation needs n = 512 or 1024", [](const Values& v) {
                       return v["reconciliation"] == 0 || v["n"] == 512 || v["n"] == 1024;
                   }}}};
    return {"rlwe-exchange", {degree, modulus, noise, width, reconciliation}, [](const Values& v) {
                return describe_exchange(ring_exchange_values(v),
                                         "by NewHope and then ML-KEM, which have no fixed public "
                                         "polynomial and resist active attacks");
            }};
}

ExchangeValues ring_exchange_values(const Values& v) {
    return {v.small("n"),
            v["q"],
            {static_cast<Shape>(v["noise"]), v["width"]},
            static_cast<Reconciliation>(v["reconciliation"])};
}

// The keys of NewHope 1.1, but for its transform and version.
Definition newhope_2016_definition() {
    Definition definition = newhope_definition();
    definition.name = "newhope-usenix";
    definition.fields.resize(4);
    definition.fields[0].least = 512;
    definition.fields[0].most = 1024;
    definition.fields[2].derive = [](const Values&) { return Value{16}; };
    definition.describe = [](const Values& v) {
        return describe_exchange(newhope_2016_values(v),
                                 "by NewHope 1.1 and then ML-KEM, which need no reconciliation and "
                                 "resist active attacks");
    };
    return definition;
}

ExchangeValues newhope_2016_values(const Values& v) {
    return {
        v.small("n"), v["q"], {Shape::binomial, v["k"]}, Reconciliation::newhope, v.small("gamma")};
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

LindnerPeikertValues lindner_peikert_values(const Values& v) {
    return encryption_values(v, Shape::gaussian);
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
                return describe_encryption(ulp_values(v),
                                           "by FrodoKEM and ML-KEM: its proof needs so large a q "
                                           "that lattice attacks are cheap at these sizes");
            }};
}

LindnerPeikertValues ulp_values(const Values& v) { return encryption_values(v, Shape::positive); }

}  // namespace ntru
