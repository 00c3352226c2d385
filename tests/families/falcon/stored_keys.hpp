#pragma once

#include <string>

#include "ntru/key_files.hpp"
#include "support/paths.hpp"

namespace ntru::testing {

/// Secret keys for the small build, which cannot make them. n is 8, 512 or 1024; `which` is 0 or 1.
inline SecretKey falcon_key(int n, int which = 0) {
    return load<SecretKey>(source_path("tests/families/falcon/keys/") + std::to_string(n) + "-" +
                           std::to_string(which) + ".key");
}

}  // namespace ntru::testing
