// What these exchanges are to an attacker, and how far the two sides can differ.

#include "analysis/model.hpp"

#include "families/historic/rlwe-exchange/rules.hpp"

namespace ntru::rlwe_exchange {

using namespace analysis;

Model model(std::string_view /*family*/) {
    const auto instances = [](const Values& values, Variances) {
        const ExchangeValues v = exchange_values(values);
        const Chances chi = v.noise;
        return Instances{{"message", v.n, 2 * v.n, static_cast<double>(v.q), chi, chi}};
    };
    // The two sides' values differ by e·s' - e'·s + e''.
    const auto noise = [](const Values& values) {
        const ExchangeValues v = exchange_values(values);
        const Chances chi = v.noise;
        const bool is_peikerts = v.reconciliation == ExchangeValues::Reconciliation::peikert;
        const int spread = is_peikerts ? 1 : v.n / 256;
        const std::int64_t limit = is_peikerts ? v.q / 8 : 3 * v.q * spread / 16 - 2;
        return Noise{
            {{v.n / spread, {{chi * chi, 2 * v.n}, {chi, 1}}, -limit, limit, spread}},
            "all coefficients are independent, and reconciliation fails wherever it could"};
    };
    return {instances, noise, {.is_searchable = false}};
}

}  // namespace ntru::rlwe_exchange
