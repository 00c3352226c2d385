// Rules and defaults that several families share.
#pragma once

#include "params/definition.hpp"
#include "params/integers.hpp"

namespace ntru {

inline constexpr Rule n_is_power_of_two{
    "n must be a power of two", [](const Values& v) { return integers::is_power_of_two(v["n"]); }};

inline constexpr Rule q_is_power_of_two{
    "q must be a power of two", [](const Values& v) { return integers::is_power_of_two(v["q"]); }};

/// The default of a field of words.
inline Value first_word(const Values& /*values*/) { return {0}; }

}  // namespace ntru
