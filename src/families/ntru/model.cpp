// What NTRU-HPS and NTRU-HRSS are to an attacker, and the noise in their decryption.
#include "analysis/model.hpp"

#include <cmath>
#include <numbers>

#include "families/ntru/rules.hpp"

namespace ntru::hps_hrss {

using namespace analysis;

namespace {

// The noise is 3·r·g + f·m, where g and m have weight w.
Noise hps_noise(const Values& values) {
    const auto [variant, n, q, w] = ntru_values(values);
    const Chances t = Distribution::ternary();
    return {{centred(n, {{t.scaled(3), w}, {t, w}}, q)}, "the coefficients fail independently"};
}

// The noise is 3·r·(x - 1)·g + m·(x - 1)·f, all ternary. The sign rule for f and g takes the share
// sqrt(2/(pi n)) off the mean square of those differences.
Noise hrss_noise(const Values& values) {
    const auto [variant, n, q, w] = ntru_values(values);
    const Chances t = Distribution::ternary();
    const Chances product = t * (t + t);
    const auto count = static_cast<int>(std::lround(n - 1 - std::sqrt(2 * n / std::numbers::pi)));
    return {
        {centred(n, {{product.scaled(3), count}, {product, count}}, q)},
        "the coefficients fail independently, and those of (x - 1)f and (x - 1)g are independent"};
}

Model hps_model() {
    const auto instances = [](const Values& values, Variances variances) {
        const auto [variant, n, q, w] = ntru_values(values);
        const Distribution g = Distribution::of_weight(w, n);
        return key_and_message(n - 1, q, g,
                               variances == Variances::actual ? Distribution::ternary() : g);
    };
    return {instances,
            hps_noise,
            {"w", false},
            "as NTRU's designers do, f and r are given the smaller variance of g and m"};
}

Model hrss_model() {
    // An attacker divides the factor x - 1 out of g and the lifted message.
    const auto instances = [](const Values& v, Variances) {
        return key_and_message(v.small("n") - 1, v.small("q"), Distribution::ternary(),
                               Distribution::ternary());
    };
    return {instances, hrss_noise};
}

}  // namespace

Model model(std::string_view family) { return family == "ntru-hps" ? hps_model() : hrss_model(); }

}  // namespace ntru::hps_hrss
