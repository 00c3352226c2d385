#include "catalogue/family.hpp"
#include "ntru/planner.hpp"
#include "params/set_data.hpp"
#include "reference/common.hpp"

namespace ntru {

std::vector<Ring> engine_rings(const ParameterSet& set, Strategy strategy) {
    const Family* family = find_family(set.family());
    if (family == nullptr || set.signs() || family->ntl.make_kem == nullptr) return {};
    const auto scheme = family->ntl.make_kem(SetData::of(set).values(), strategy);
    const auto* on_rings = dynamic_cast<const reference::RingScheme*>(scheme.get());
    return on_rings != nullptr ? on_rings->rings() : std::vector<Ring>{};
}

}  // namespace ntru
