#pragma once

#include <vector>

#include "params/set_data.hpp"

namespace ntru {

/// The warnings that go wherever a set goes.
std::vector<Label> labels_of(const SetData& set);

}  // namespace ntru
