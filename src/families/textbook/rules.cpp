// Textbook NTRUEncrypt. A weight of 0 stands for uniform ternary.
#include "families/textbook/rules.hpp"

#include <algorithm>
#include <numeric>

#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;

bool is_1998(const Values& v) { return v.is("form", "1998"); }

/// Decryption fails when a coefficient of p·r·g + f·m reaches q/2.
void judge_failures(const Values& v, Properties& properties) {
    const auto number = [&](const char* key) { return static_cast<double>(v[key]); };
    const double n = number("n"), p = number("p"), half_q = number("q") / 2;
    const auto most = [&](const char* key) { return v[key] == 0 ? n : 2 * number(key); };
    const auto usual = [&](const char* key) { return v[key] == 0 ? 2 * n / 3 : 2 * number(key); };

    const double f_sum = is_1998(v) ? most("df") - 1 : 1 + p * most("df");
    const double m_most = v.small("p") >> 1;
    properties.can_fail = p * std::min(most("dr"), most("dg")) + f_sum * m_most >= half_q;

    // Within nine standard deviations, a normal tail exceeds 2^-64.
    const double f_squares = is_1998(v) ? usual("df") - 1 : 1 + p * p * usual("df");
    const double variance = p * p * usual("dr") * usual("dg") / n + f_squares * (p * p - 1) / 12;
    properties.fails_often = properties.can_fail && half_q * half_q < 81 * variance;
}

Properties describe(const Values& v) {
    const std::size_t mod_q = bytes_for_bits(v["n"] * ceil_log2(v["q"]));
    const std::size_t mod_p = bytes_for_bits(v["n"] * ceil_log2(v["p"]));
    Properties properties{.ring = RingShape::cyclic(v.small("n"), v["q"]),
                          .sizes = {mod_q, 2 * mod_q + mod_p, mod_q, 32},
                          .cpa_only = true};
    judge_failures(v, properties);
    return properties;
}

Field weight(std::string_view key, bool (*is_given)(const Values&), Rule fits) {
    return {.key = key,
            .most = max_degree,
            .needs = {"n", "form"},
            .derive = [](const Values&) { return Value{0}; },
            .rules = {{"the 1998 form needs df, dg and dr, each 1 or more", is_given}, fits}};
}

Definition textbook_definition() {
    constexpr std::int64_t largest = std::int64_t{1} << 30;
    const Field degree{.key = "n", .least = 2, .most = max_degree};
    const Field large{.key = "q", .least = 2, .most = largest};
    const Field small{.key = "p",
                      .least = 2,
                      .most = largest,
                      .needs = {"q"},
                      .derive = [](const Values&) { return Value{3}; },
                      .rules = {{"p and q must be coprime",
                                 [](const Values& v) { return std::gcd(v["p"], v["q"]) == 1; },
                                 Rule::Purpose::structure, "q"}}};
    const Field form{.key = "form", .words = {"1+pF", "1998"}, .derive = first_word};
    const Field df =
        weight("df", [](const Values& v) { return !is_1998(v) || v["df"] > 0; },
               {"2 df must be at most n, or n + 1 in the 1998 form",
                [](const Values& v) { return 2 * v["df"] <= v["n"] + (is_1998(v) ? 1 : 0); }});
    const Field dg =
        weight("dg", [](const Values& v) { return !is_1998(v) || v["dg"] > 0; },
               {"2 dg must be at most n", [](const Values& v) { return 2 * v["dg"] <= v["n"]; }});
    const Field dr =
        weight("dr", [](const Values& v) { return !is_1998(v) || v["dr"] > 0; },
               {"2 dr must be at most n", [](const Values& v) { return 2 * v["dr"] <= v["n"]; }});
    return {"ntru-textbook", {degree, large, small, form, df, dg, dr}, describe};
}

}  // namespace

TextbookValues textbook_values(const Values& v) {
    using Form = TextbookValues::Form;
    return {
        v.small("n"),  v.small("q"),  v.small("p"), is_1998(v) ? Form::of_1998 : Form::one_plus_pf,
        v.small("df"), v.small("dg"), v.small("dr")};
}

namespace textbook {

std::vector<Definition> definitions() { return {textbook_definition()}; }

}  // namespace textbook
}  // namespace ntru
