// The two streams of SVES, in constant time. reference.cpp defines them.
#pragma once

#include <vector>

#include "families/ees/rules.hpp"
#include "kernels/coefficients.hpp"
#include "kernels/modular.hpp"
#include "symmetric/counter_hash.hpp"

NTRU_ISA_BEGIN

/// IGF: from a seed, 2d distinct places for each weight d.
class IndexGenerator {
public:
    IndexGenerator(const EesValues& values, std::vector<int> weights);

    Coefficients places(const Prefix& seed) const;

private:
    Coefficients read_candidates(const Prefix& seed) const;

    HashKind hash_;
    int c_;
    int limit_;  // A multiple of n: candidates from here on are rejected.
    OddModulus modulus_;
    Factor one_;
    std::vector<int> weights_;
    int trials_;
    int digests_;        // How many the trials take,
    int first_batch_;    // how many of those are among the first `min_calls_r`,
    int first_counter_;  // and where they begin, as that batch is read from its end.
};

/// MGF: n trits from the coefficients of r·h mod 4, then a zero.
class MaskGenerator {
public:
    explicit MaskGenerator(const EesValues& values);

    Coefficients mask(const Coefficients& blinding) const;

private:
    HashKind hash_;
    int needed_;
    int trials_;
};

NTRU_ISA_END
