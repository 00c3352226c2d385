// What the operating system tells of the machine. `root` is where its /proc and /sys are.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ntru-compare/instruments/alternating_timer.hpp"
#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

/// The numbers of the CPUs that this process may run on.
std::vector<int> usable_cpus();

/// Runs `work` once on each of the CPUs, all at the same time.
void run_on(const std::vector<int>& cpus, const std::function<void()>& work);

/// The CPU, the system, this build and the date.
Facts describe_machine(const std::string& root = "");

/// The first CPU package's RAPL counter, which Intel and AMD machines show to root.
class EnergyCounter {
public:
    explicit EnergyCounter(const std::string& root = "");

    /// Microjoules per call, over as many as fit in `span`. Nothing without a counter that moves.
    std::optional<double> measure(const std::function<void()>& operation, Seconds span) const;

private:
    std::optional<std::uint64_t> read(const char* name) const;

    std::string folder_;
};

}  // namespace ntru::app
