// The values of a valid set, as the engines and the model take them.
#pragma once

#include <array>

#include "params/definition.hpp"

namespace ntru {

struct SntrupValues {
    int p;
    int q;
    int w;
};

struct NtrulprValues {
    int p;
    int q;
    int w;
    std::array<int, 4> tau;
};

SntrupValues sntrup_values(const Values& values);
NtrulprValues ntrulpr_values(const Values& values);

/// Right(Top(C)) - C
std::int64_t ntrulpr_rounding_error(const Value& tau, std::int64_t c);

}  // namespace ntru
