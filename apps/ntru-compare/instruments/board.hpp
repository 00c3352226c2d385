// The state of a single-board computer, which explains most of its slow runs.
#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <optional>
#include <string>

#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

/// Reads the heat and the throttling from a thread of its own, from its construction until
/// `finish`.
///
/// One reading at the end would not do. A Raspberry Pi's kernel fetches the firmware's flags every
/// 2 s and clears them, and shows only what it fetched last.
class BoardWatch {
public:
    /// `root` is where /proc and /sys are, and `refresh` is how often the kernel fetches the flags.
    explicit BoardWatch(std::string root = "",
                        std::chrono::milliseconds refresh = std::chrono::seconds{2});
    ~BoardWatch();

    /// Those of `board`, `clock`, `governor`, `temperature`, `peak_temperature` and `throttling`
    /// that the kernel shows. Where it has the flags, this waits for them to cover the run's end.
    Facts finish();

private:
    void sample();
    void stop();

    std::string root_;
    std::chrono::milliseconds refresh_;
    std::string flags_path_;
    std::optional<std::int32_t> flags_seen_;
    std::optional<std::int32_t> most_heat_;
    std::promise<void> stopped_;
    std::future<void> sampler_;
};

}  // namespace ntru::app
