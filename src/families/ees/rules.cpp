// NTRUEncrypt with SVES padding, in libntru's dialect of IEEE 1363.1.
#include "families/ees/rules.hpp"

#include <fmt/format.h>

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
    return {.ring = RingShape::cyclic(v.n, v.q),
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

// Those keys begin with a tag and the length of an OID. Ours begin with n, and neither 0x0103 nor
// 0x0203 is a prime.
std::optional<std::string> refuse_designers_format(ByteView key) {
    for (const int tag : {0x01, 0x02, 0xfe, 0xff}) {
        const Bytes start{static_cast<std::uint8_t>(tag), 3};
        if (key.size() < start.size() || !same_bytes(key.first(start.size()), start)) continue;
        return "it has the key format of Security Innovation's NTRUEncrypt reference library "
               "(libntruencrypt), which is incompatible with libntru's and ours\n"
               "  use that library, or make new keys";
    }
    return std::nullopt;
}

std::optional<std::string> refuse_foreign_key(const Values& values, ByteView key, bool secret) {
    if (auto refusal = refuse_designers_format(key)) return refusal;
    // A secret key goes on with its flags and the first factor's weights, none of which is secret.
    const EesValues v = ees_values(values);
    const EesValues::Header weights = EesValues::big_endian(v.weights[0], v.weights[0]);
    const Bytes layout{v.key_flags(), weights[0], weights[1], weights[2], weights[3]};
    if (!secret || key.size() < 9 || !same_bytes(key.first(4), v.header()) ||
        same_bytes(key.subspan(4, 5), layout)) {
        return std::nullopt;
    }
    return "it has this set's n and q, but not its layout: it is a key of the Java library "
           "tbuktu/ntru, which is incompatible, or of another set\n"
           "  use that library, or name the set that the key was made for";
}

// Here and in libntru g has as many ones as minus ones, so h(1) = 0.
std::optional<std::string> warn_of_java_key(const Values& v, ByteView public_key) {
    const std::int64_t width = ceil_log2(v["q"]);
    const ByteView h = public_key.subspan(EesValues::Header{}.size());
    std::int64_t sum = 0;
    for (std::int64_t bit = 0; bit < v["n"] * width; ++bit) {
        sum += (h[static_cast<std::size_t>(bit / 8)] >> bit % 8 & 1) << bit % width;
    }
    if (sum % v["q"] == 0) return std::nullopt;
    return fmt::format(
        "this key has h(1) = {}, where libntru's keys and ours have 0\n"
        "  it may come from the Java library tbuktu/ntru, whose sets have the same names but "
        "another hash: neither side can then decrypt the other's ciphertexts",
        sum % v["q"]);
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
    const Field hash{.key = "hash", .words = {"sha256", "sha1"}, .derive = first_word};
    const Field oid{.key = "oid", .most = 255, .count = 3, .derive = [](const Values&) {
                        return Value{0, 0, 0};
                    }};
    return {"ntru-ees",
            {degree, modulus, df, df2, df3, dg, dm0, db, c, calls, hash, oid},
            describe,
            {.refusal = refuse_foreign_key, .warning = warn_of_java_key}};
}

}  // namespace

EesValues::Header EesValues::big_endian(int first, int second) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(first >> 8), byte(first), byte(second >> 8), byte(second)};
}

std::optional<std::string> EesValues::why_wrong_header(ByteView public_key) const {
    const ByteView start = public_key.first(header().size());
    if (std::ranges::equal(start, header())) return std::nullopt;
    return fmt::format(
        "the public key says n = {} and q = {}, but its set has {} and {}\n"
        "  name the set that it was made for",
        start[0] << 8 | start[1], start[2] << 8 | start[3], n, q);
}

void EesValues::require_header(ByteView public_key) const {
    if (const auto flaw = why_wrong_header(public_key)) throw Error(*flaw);
}

EesValues ees_values(const Values& v) {
    const auto oid = [&](std::size_t i) { return static_cast<std::uint8_t>(v.at("oid")[i]); };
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
            .uses_sha1 = v.is("hash", "sha1"),
            .oid = {oid(0), oid(1), oid(2)}};
}

namespace ees {

std::vector<Definition> definitions() { return {ees_definition()}; }

}  // namespace ees
}  // namespace ntru
