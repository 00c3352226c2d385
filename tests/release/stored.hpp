// The files that the release wrote.
#pragma once

#include <ntru/input.hpp>
#include <string>

inline std::string stored(const std::string& name) { return NTRU_STORED "/" + name; }

inline ntru::SecretBytes stored_bytes(const std::string& name) {
    return ntru::read_start(stored(name), 1 << 20);
}
