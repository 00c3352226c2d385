// The fast engine on each back end that a benchmark compares.
#pragma once

#include <vector>

#include "ntru/kem.hpp"

namespace ntru::app {

/// The default back end, and then the portable one if that is another. Empty if the fast engine
/// does not run the set.
template <typename KemOrSigner>
std::vector<KemOrSigner> on_each_back_end(const ParameterSet& set) {
    if (why_not_fast(set)) return {};
    if (default_back_end() == BackEnd::portable) return {KemOrSigner{set}};
    return {KemOrSigner{set}, KemOrSigner{set, BackEnd::portable}};
}

}  // namespace ntru::app
