// The built-in sets: the files of params/, embedded by the build.
#pragma once

#include <string_view>

#include "ntru/parameters.hpp"

namespace ntru {

/// Case, `-` and `_` do not count. Null if there is none.
const ParameterSet* find_built_in(std::string_view name);

}  // namespace ntru
