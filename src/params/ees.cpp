// NTRUEncrypt with SVES padding, in libntru's dialect of IEEE 1363.1.
#include "params/ees.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ntru/error.hpp"
#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

/// dm0 at this many standard deviations under a trit's mean count.
std::int64_t below_a_third(std::int64_t n, double deviations) {
    const auto size = static_cast<double>(n);
    return static_cast<std::int64_t>(size / 3 - deviations * std::sqrt(2 * size / 9));
}

Properties describe(const Values& values) {
    const EesValues v = ees_values(values);
    const std::size_t ciphertext = bytes_for_bits(v.n * ceil_log2(v.q));
    const std::size_t public_key = 4 + ciphertext;
    std::size_t private_key = 5;
    for (const int d : v.weights) private_key += 4 + bytes_for_bits(2 * d * ceil_log2(v.n));
    // r·g and F·m each reach the sum of r's magnitudes at most, and m itself reaches 2.
    return {.degree = v.n,
            .ring = ring_name(v.q, v.n, "- 1"),
            .sizes = {public_key, private_key + public_key, ciphertext, EesValues::secret_size},
            .can_fail = 6 * v.terms() + 2 > v.q / 2};
}

Field later_weight(std::string_view key, std::vector<std::string_view> needs, Rule rule) {
    return {.key = key,
            .most = 32,
            .needs = std::move(needs),
            .derive = [](const Values&) { return Value{0}; },
            .rules = {rule}};
}

}  // namespace

EesValues::Header EesValues::big_endian(int first, int second) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(first >> 8), byte(first), byte(second >> 8), byte(second)};
}

void EesValues::require_header(std::span<const std::uint8_t, 4> start) const {
    if (std::ranges::equal(start, header())) return;
    throw Error(
        fmt::format("the public key says n = {} and q = {}, but its set has {} and {}\n"
                    "  name the set that it was made for",
                    start[0] << 8 | start[1], start[2] << 8 | start[3], n, q));
}

Definition ees_definition() {
    const Field degree{
        .key = "n", .least = 257, .most = 2039, .rules = {{"n must be prime", [](const Values& v) {
                                                               return is_prime(v["n"]);
                                                           }}}};
    const Field modulus{.key = "q",
                        .least = 8,
                        .most = 1 << 15,
                        .derive = [](const Values&) { return Value{2048}; },
                        .rules = {q_is_power_of_two}};
    const Field df{.key = "df",
                   .least = 1,
                   .most = max_degree,
                   .needs = {"n"},
                   .rules = {{"df must be at most n/3 + 1",
                              [](const Values& v) { return v["df"] <= v["n"] / 3 + 1; }}}};
    const Field df2 =
        later_weight("df2", {"df"}, {"the product form needs df at most 32", [](const Values& v) {
                                         return v["df2"] == 0 || v["df"] <= 32;
                                     }});
    const Field df3 =
        later_weight("df3", {"df2"},
                     {"df2 and df3 must both be given, for the product form, or neither",
                      [](const Values& v) { return (v["df2"] == 0) == (v["df3"] == 0); }});
    const Field dg{.key = "dg",
                   .least = 1,
                   .most = max_degree,
                   .needs = {"n"},
                   .derive = [](const Values& v) { return Value{v["n"] / 3}; },
                   .rules = {{"dg must be at most n/3 + 1",
                              [](const Values& v) { return v["dg"] <= v["n"] / 3 + 1; }}}};
    const Field dm0{
        .key = "dm0",
        .most = max_degree,
        .needs = {"n"},
        .derive = [](const Values& v) { return Value{below_a_third(v["n"], 3.5)}; },
        .rules = {{"dm0 must be far enough under n/3 that most paddings pass",
                   [](const Values& v) { return v["dm0"] <= below_a_third(v["n"], 1.1); }}}};
    const Field db{
        .key = "db",
        .least = 112,
        .most = 256,
        .needs = {"n"},
        .derive = [](const Values& v) { return Value{v["n"] < 512 ? 112 : 256}; },
        .rules = {{"db must be a multiple of 8", [](const Values& v) { return v["db"] % 8 == 0; }},
                  {"db must leave room for a message of 32 bytes",
                   [](const Values& v) { return v["n"] / 2 * 3 / 8 - 1 - v["db"] / 8 >= 32; }}}};
    const Field c{
        .key = "c",
        .least = 9,
        .most = 15,
        .needs = {"n"},
        .derive = [](const Values&) { return Value{13}; },
        .rules = {{"2^c must exceed n", [](const Values& v) { return (1 << v["c"]) > v["n"]; }}}};
    const Field calls{.key = "min_calls_r", .least = 1, .most = 128, .derive = [](const Values&) {
                          return Value{16};
                      }};
    const Field hash{.key = "hash", .words = {"sha256", "sha1"}, .derive = [](const Values&) {
                         return Value{0};
                     }};
    const Field oid{.key = "oid", .most = 255, .count = 3, .derive = [](const Values&) {
                        return Value{0, 0, 0};
                    }};
    return {
        "ntru-ees", {degree, modulus, df, df2, df3, dg, dm0, db, c, calls, hash, oid}, describe};
}

EesValues ees_values(const Values& v) {
    const auto oid = [&](std::size_t i) { return static_cast<std::uint8_t>(v.small("oid", i)); };
    std::vector weights{v.small("df")};
    if (v["df2"] > 0) weights.insert(weights.end(), {v.small("df2"), v.small("df3")});
    return {.n = v.small("n"),
            .q = v.small("q"),
            .weights = std::move(weights),
            .dg = v.small("dg"),
            .dm0 = v.small("dm0"),
            .salt_size = static_cast<std::size_t>(v["db"] / 8),
            .c = v.small("c"),
            .min_calls_r = v.small("min_calls_r"),
            .uses_sha1 = v["hash"] == 1,
            .oid = {oid(0), oid(1), oid(2)}};
}

}  // namespace ntru
