// The values of a valid set, as the engines and the model take them.
#pragma once

#include "params/definition.hpp"

namespace ntru {

struct NewHopeValues {
    enum class Transform { cpa, cca };
    int n;
    int q;
    int k;
    int gamma;
    Transform transform;
    bool separates_domains = true;  // Version 1.0 starts no hash with a byte that names its use.
};

NewHopeValues newhope_values(const Values& values);

/// The NewHope of 2016 shares its first four keys.
Definition newhope_definition();

}  // namespace ntru
