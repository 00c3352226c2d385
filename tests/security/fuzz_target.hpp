// What the libFuzzer targets share.
#pragma once

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "ntru/bytes.hpp"

namespace ntru::testing {

struct Target {
    std::vector<std::string> seeds;
    std::function<void(ByteView)> run;
};

inline void require(bool holds) {
    if (!holds) std::abort();
}

/// A path that holds these bytes until the next call.
inline std::string as_file(ByteView bytes) {
    static const int file = memfd_create("input", 0);
    require(ftruncate(file, 0) == 0 &&
            pwrite(file, bytes.data(), bytes.size(), 0) == static_cast<ssize_t>(bytes.size()));
    return fmt::format("/proc/self/fd/{}", file);
}

// fuzz_programs.cpp
Target comparison_results();
Target sweep_records();

}  // namespace ntru::testing
