// What textbook NTRUEncrypt is to an attacker, and the noise in its decryption.
#include "analysis/model.hpp"

#include <algorithm>

#include "families/textbook/rules.hpp"
#include "params/integers.hpp"

namespace ntru::textbook {

using namespace analysis;

namespace {

Distribution textbook_small(int d, int n) {
    return d == 0 ? Distribution::ternary() : Distribution::of_weight(std::min(2 * d, n), n);
}

Distribution textbook_message(int p) { return Distribution::uniform(-(p / 2), (p + 1) / 2 - 1); }

Instances textbook_instances(const Values& values, Variances /*variances*/) {
    const TextbookValues v = textbook_values(values);
    return {ntru_instance("key", v.n, v.q, textbook_small(v.df, v.n), textbook_small(v.dg, v.n)),
            ntru_instance("message", v.n, v.q, textbook_small(v.dr, v.n), textbook_message(v.p))};
}

// The noise is p·r·g + f·m.
Noise textbook_noise(const Values& values) {
    const TextbookValues v = textbook_values(values);
    const auto places = [&](int d) { return d == 0 ? v.n : 2 * d; };
    const auto [sparse, dense] =
        places(v.dr) < places(v.dg) ? std::pair{v.dr, v.dg} : std::pair{v.dg, v.dr};
    const Chances r_g = (sparse == 0 ? Distribution::ternary() : Distribution::of_weight(1, 1)) *
                        textbook_small(dense, v.n);
    std::vector<Term> terms{{r_g.scaled(v.p), places(sparse)}};

    const Chances m = textbook_message(v.p);
    if (v.form == TextbookValues::Form::of_1998) {
        terms.insert(terms.end(), {{m, v.df}, {m.scaled(-1), v.df - 1}});
    } else if (v.df == 0) {
        terms.insert(terms.end(), {{m, 1}, {Distribution::ternary() * m.scaled(v.p), v.n}});
    } else {
        terms.insert(terms.end(), {{m, 1}, {m.scaled(v.p), v.df}, {m.scaled(-v.p), v.df}});
    }
    return {{centred(v.n, std::move(terms), v.q)},
            "the coefficients fail independently, their terms are independent, and the message is "
            "uniform"};
}

}  // namespace

Model model(std::string_view /*family*/) {
    const auto is_sensible = [](const Values& v) {
        return integers::is_power_of_two(v["q"]) && integers::is_prime(v["n"]);
    };
    return {textbook_instances, textbook_noise, {.is_sensible = is_sensible}};
}

}  // namespace ntru::textbook
