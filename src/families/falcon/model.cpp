// What a Falcon key is to an attacker.
#include "analysis/model.hpp"

#include <cmath>

#include "families/falcon/rules.hpp"

namespace ntru::falcon {

using namespace analysis;

Model model(std::string_view /*family*/) {
    const auto instances = [](const Values& values, Variances variances) {
        const FalconValues v = falcon_values(values);
        const double sigma = std::sqrt(FalconValues::most_squared_length / (2 * v.n));
        const Chances small = Distribution::gaussian(sigma);
        Instance key = ntru_instance("key", v.n, FalconValues::q, small, small);
        key.signature_norm = std::sqrt(static_cast<double>(v.bound));
        key.by_simplified_formulas = variances == Variances::designers;
        return Instances{key};
    };
    return {
        instances,
        nullptr,
        {},
        "as Falcon's designers do, the root Hermite factor is simplified, and the sieve finds a "
        "key that is sqrt(4/3) times longer than the shortest vector"};
}

}  // namespace ntru::falcon
