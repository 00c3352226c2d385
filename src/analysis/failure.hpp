// The chance that decryption's noise leaves the range that decodes.
#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "analysis/chances.hpp"

namespace ntru::analysis {

/// The sum of `count` independent values.
struct Term {
    Chances each;
    int count;
};

/// `count` decisions that are alike. Each is right if the sum of the terms is in [least, most].
struct Decisions {
    int count;
    std::vector<Term> terms;
    std::int64_t least, most;
    /// Above 1, the magnitudes of this many symmetric sums are added, and only `most` counts.
    int spread = 1;
};

struct Noise {
    std::vector<Decisions> decisions;
    std::string_view assumption;
};

/// log2 of the chance that some decision is wrong, or -infinity if none can be. If Chernoff's bound
/// is under `enough`, that bound is returned instead, which takes no convolution.
double log2_failure(const Noise& noise, double enough = -HUGE_VAL);

}  // namespace ntru::analysis
