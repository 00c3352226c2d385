// Keys that are plainly not the result of key generation, such as a file that a crash left full of
// zeros. Whatever is encrypted to one is lost, or exposed.
#pragma once

#include <optional>
#include <string>

#include "ntru/keys.hpp"

namespace ntru {

/// An error's text, or nothing. A custom scheme's keys always pass.
std::optional<std::string> why_degenerate(const PublicKey& key);

/// The same, in constant time.
std::optional<std::string> why_degenerate(const SecretKey& key);

}  // namespace ntru
