#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace ntru::app {

struct PeakMemory {
    std::optional<std::uint64_t> heap_bytes;  // Needs glibc's malloc, and no sanitizer.
    std::uint64_t stack_bytes = 0;
};

/// Calls the operation once in a new thread, so what it keeps per thread counts too.
PeakMemory peak_memory(const std::function<void()>& operation);

}  // namespace ntru::app
