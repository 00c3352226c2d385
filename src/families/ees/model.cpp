// What padded NTRUEncrypt is to an attacker, and the noise in its decryption.
#include "analysis/model.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "families/ees/rules.hpp"

namespace ntru::ees {

using namespace analysis;

Model model(std::string_view /*family*/) {
    const auto instances = [](const Values& values, Variances) {
        const EesValues v = ees_values(values);
        const Chances f = Distribution::of_weight(std::min(v.terms(), v.n), v.n);
        Instance key = ntru_instance("key", v.n, v.q, f, Distribution::of_weight(2 * v.dg, v.n));
        // A product has few choices for its variance. Meeting in the middle takes the root of their
        // number, and any of the n rotations will do.
        double log_choices = -std::log(v.n);
        for (const int d : v.weights) {
            for (int i = 0; i < 2 * d; ++i) log_choices += std::log((v.n - i) / (i % d + 1.0));
        }
        key.search_bits = log_choices / std::numbers::ln2 / 2;
        return Instances{key, ntru_instance("message", v.n, v.q, f, Distribution::ternary())};
    };
    // The noise is 3·(r·g + F·m) + m. As F(1) = 0, only the last m counts as digits from 0 to 2.
    const auto noise = [](const Values& values) {
        const EesValues v = ees_values(values);
        std::vector<Term> terms{
            {Chances{Distribution::of_weight(2 * v.dg, v.n)}.scaled(3), v.terms()},
            {Chances{Distribution::ternary()}.scaled(3), v.terms()},
            {Distribution::uniform(0, 2), 1}};
        return Noise{{{v.n, std::move(terms), 1 - v.q / 2, v.q / 2}},
                     "the coefficients fail independently, and their terms are independent"};
    };
    return {instances,
            noise,
            {"df", false},
            "a product form counts as a ternary polynomial of the same variance"};
}

}  // namespace ntru::ees
