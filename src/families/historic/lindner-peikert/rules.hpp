// The values of a valid set, as the engines and the model take them.
#pragma once

#include "core/distribution.hpp"
#include "params/definition.hpp"

namespace ntru {

struct LindnerPeikertValues {
    bool is_ring;
    int n;
    int l;  // Bits of the message.
    std::int64_t q;
    Distribution key_noise;
    Distribution encryption_noise;
};

LindnerPeikertValues lindner_peikert_values(const Values& values);

}  // namespace ntru
