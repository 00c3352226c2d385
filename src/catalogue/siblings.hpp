#pragma once

#include <string>
#include <vector>

#include "ntru/parameters.hpp"

namespace ntru {

/// A set whose raw bytes look like those of another, but mean something else.
struct Sibling {
    ParameterSet set;
    std::string difference;  // "version 1.0"
};

/// The sets with the same sizes that differ in one word, or are built in. None for a custom set.
std::vector<Sibling> siblings_of(const ParameterSet& set);

}  // namespace ntru
