#pragma once

#include "ntru/error.hpp"

namespace ntru {

/// Repeats a sampling step until it returns true, and blames the source if it never does.
template <typename Attempt>
void retry_sampling(Attempt attempt) {
    for (int retries = 0; retries <= 128; ++retries) {
        if (attempt()) return;
    }
    throw Error(ErrorCode::stuck_random,
                "the random source is stuck: 128 retries gave no usable key");
}

}  // namespace ntru
