// Two parties whose values mod an odd q are close agree on bits, once one has sent hints.
#pragma once

#include <cstdint>
#include <vector>

#include "families/historic/rlwe-exchange/rules.hpp"
#include "ntru/gaussian.hpp"

namespace ntru::rlwe_exchange {

struct Reconciliation {
    using Residues = std::vector<std::int64_t>;

    int hint_bits;  // For each value.
    Residues (*hints)(const Residues& v, std::int64_t q, RandomBits& random);
    /// Each side calls it with its own values.
    Residues (*key_bits)(const Residues& v, const Residues& hints, std::int64_t q);

    static Reconciliation named(ExchangeValues::Reconciliation name);
};

}  // namespace ntru::rlwe_exchange
