// The values of a valid set, as the engines and the model take them.
#pragma once

#include "core/distribution.hpp"
#include "params/definition.hpp"

namespace ntru {

struct ExchangeValues {
    enum class Reconciliation { peikert, newhope };
    int n;
    std::int64_t q;
    Distribution noise;
    Reconciliation reconciliation;
    int gamma = 0;  // NewHope's root of unity. The others send coefficients, and fix a.
};

ExchangeValues exchange_values(const Values& values);

}  // namespace ntru
