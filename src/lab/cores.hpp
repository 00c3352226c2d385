#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace ntru {

inline unsigned core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

/// Runs `work` once on each core, and passes on what any run throws.
template <typename Work>
void on_every_core(const Work& work) {
    std::vector<std::future<void>> runs(core_count());
    for (auto& run : runs) run = std::async(std::launch::async, work);
    for (auto& run : runs) run.get();
}

}  // namespace ntru
