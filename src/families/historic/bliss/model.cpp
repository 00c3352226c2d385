// What a BLISS key is to lattice reduction, which is not how the scheme fell.

#include "analysis/model.hpp"

#include "families/historic/bliss/rules.hpp"

namespace ntru::bliss {

using namespace analysis;

Model model(std::string_view /*family*/) {
    const auto instances = [](const Values& values, Variances) {
        const BlissValues v = bliss_values(values);
        const Chances f = Chances::from({{-2, v.d2 / 2.0},
                                         {-1, v.d1 / 2.0},
                                         {0, 1.0 * (v.n - v.d1 - v.d2)},
                                         {1, v.d1 / 2.0},
                                         {2, v.d2 / 2.0}});
        return Instances{ntru_instance("key", v.n, v.q, f, f)};
    };
    return {instances,
            nullptr,
            {.is_searchable = false},
            "only key recovery is estimated, and not forgery"};
}

}  // namespace ntru::bliss
