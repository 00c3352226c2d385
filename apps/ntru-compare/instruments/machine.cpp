#include "ntru-compare/instruments/machine.hpp"

#include <openssl/crypto.h>
#include <pthread.h>
#include <sched.h>
#include <sys/utsname.h>

#include <array>
#include <ctime>
#include <fstream>
#include <future>
#include <shared_mutex>
#include <thread>

#include "ntru/text.hpp"

namespace ntru::app {

// From build_facts.cmake.
extern const char* const built_from_commit;
extern const char* const built_with;

namespace {

// ARM kernels name the board instead of the CPU.
std::string cpu_name(const std::string& root) {
    for (const char* key : {"model name", "Model", "Hardware"}) {
        std::ifstream file{root + "/proc/cpuinfo"};
        for (std::string line; std::getline(file, line);) {
            const std::size_t colon = line.find(": ");
            if (line.starts_with(key) && colon != std::string::npos) return line.substr(colon + 2);
        }
    }
    return "unknown";
}

std::string utc_now() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return text.data();
}

}  // namespace

std::vector<int> usable_cpus() {
    std::vector<int> cpus;
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof(allowed), &allowed) != 0) return {0};
    for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &allowed)) cpus.push_back(cpu);
    }
    return cpus;
}

// Left alone, the scheduler can keep two new threads on one CPU for milliseconds. Each waits until
// all are placed, or it could hold up the thread that places them.
void run_on(const std::vector<int>& cpus, const std::function<void()>& work) {
    std::vector<std::future<void>> outcomes;
    std::shared_mutex gate;
    std::vector<std::jthread> threads;
    std::unique_lock closed{gate};
    for (const int cpu : cpus) {
        std::packaged_task<void()> task{[&] {
            std::shared_lock{gate}.unlock();
            work();
        }};
        outcomes.push_back(task.get_future());
        cpu_set_t only;
        CPU_ZERO(&only);
        CPU_SET(cpu, &only);
        pthread_setaffinity_np(threads.emplace_back(std::move(task)).native_handle(), sizeof(only),
                               &only);
    }
    closed.unlock();
    for (std::future<void>& outcome : outcomes) outcome.get();
}

Facts describe_machine(const std::string& root) {
    utsname system{};
    uname(&system);
    return {{"cpu", printable(cpu_name(root))},
            {"cores", std::to_string(usable_cpus().size())},
            {"system", printable(std::string{system.sysname} + " " + system.machine)},
            {"compiler", built_with},
            {"openssl", OpenSSL_version(OPENSSL_VERSION_STRING)},
            {"commit", built_from_commit},
            {"date", utc_now()}};
}

EnergyCounter::EnergyCounter(const std::string& root)
    : folder_(root + "/sys/class/powercap/intel-rapl:0/") {}

std::optional<std::uint64_t> EnergyCounter::read(const char* name) const {
    std::ifstream file{folder_ + name};
    std::uint64_t value = 0;
    return file >> value ? std::optional{value} : std::nullopt;
}

std::optional<double> EnergyCounter::measure(const std::function<void()>& operation,
                                             Seconds span) const {
    const auto range = read("max_energy_range_uj");
    const auto before = read("energy_uj");
    if (!range || !before) return std::nullopt;
    const auto end = std::chrono::steady_clock::now() + span;
    double calls = 0;
    do {
        operation();
        ++calls;
    } while (std::chrono::steady_clock::now() < end);
    const auto after = read("energy_uj");
    if (!after || *after == *before) return std::nullopt;
    return static_cast<double>(*after - *before + (*after < *before ? *range : 0)) / calls;
}

}  // namespace ntru::app
