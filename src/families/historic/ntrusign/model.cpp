// What an NTRUSign key is to lattice reduction, which is not how the scheme fell.
#include "analysis/model.hpp"

#include <cmath>

#include "families/historic/ntrusign/rules.hpp"

namespace ntru::ntrusign {

using namespace analysis;

Model model(std::string_view /*family*/) {
    // The transposed lattice holds (f, F), and F is √(n/12) times as long as f.
    const auto instances = [](const Values& values, Variances) {
        const NtruSignValues v = ntrusign_values(values);
        const double density = (2 * v.d + 1.0) / v.n;
        return Instances{ntru_instance("key", v.n, v.q, Distribution::of_weight(2 * v.d + 1, v.n),
                                       Distribution::gaussian(std::sqrt(density * v.n / 12)))};
    };
    return {
        instances,
        nullptr,
        {.is_searchable = false},
        "these are the costs without any signature; with some thousands, the key falls in hours"};
}

}  // namespace ntru::ntrusign
