#pragma once

#include <cstddef>

#include "support/sets.hpp"

namespace ntru::testing {

inline constexpr std::size_t unpublished_sets_per_family = 44;

/// Valid sets that nobody has published: the corners of the family's recipe, then seeded draws.
/// There are fewer only if the draws find no more.
Sets unpublished_sets(const Family& family);

}  // namespace ntru::testing
