// The families that this library has, each with its rules, its model and its engines.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/model.hpp"
#include "ntru/back_end.hpp"
#include "params/definition.hpp"
#include "scheme/family_parts.hpp"

namespace ntru {

struct Family {
    Definition definition;
    analysis::Model model;
    FastParts (*fast)(BackEnd);  // Null if only NTL runs it. The back end must be an available one.
    NtlParts ntl;                // All null in a library without NTL.
};

/// In the order of families.txt.
const std::vector<Family>& families();

/// Case, `-` and `_` do not count. Null if there is none.
const Family* find_family(std::string_view name);

}  // namespace ntru
