// Rules and defaults that several families share.
#pragma once

#include "params/definition.hpp"
#include "params/integers.hpp"

namespace ntru {

inline constexpr Rule n_is_power_of_two{
    "n must be a power of two", [](const Values& v) { return integers::is_power_of_two(v["n"]); }};

inline constexpr Rule q_is_power_of_two{
    "q must be a power of two", [](const Values& v) { return integers::is_power_of_two(v["q"]); }};

/// For a scheme whose signatures all have one length.
inline Sizes signing_sizes(std::size_t public_key, std::size_t secret_key, std::size_t signature) {
    return {public_key, secret_key, 0, 0, signature, signature};
}

/// The default of a field of words.
inline Value first_word(const Values& /*values*/) { return {0}; }

}  // namespace ntru
