#include "ntru-compare/instruments/board.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <thread>
#include <utility>
#include <vector>

#include "ntru/text.hpp"

namespace ntru::app {
namespace {

/// The device tree ends its strings with a zero byte, and sysfs with a line feed.
std::string first_line(const std::string& path) {
    std::ifstream file{path};
    std::string line;
    std::getline(file, line);
    return printable(line.substr(0, line.find('\0')));
}

std::optional<std::int32_t> number_in(const std::string& path, int base = 10) {
    const std::string text = first_line(path);
    std::int32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<std::int32_t> millidegrees(const std::string& root) {
    return number_in(root + "/sys/class/thermal/thermal_zone0/temp");
}

/// The file of the Raspberry Pi firmware's flags, or nothing. Its folder depends on the model.
std::string throttling_file(const std::string& root) {
    namespace fs = std::filesystem;
    std::error_code absent;
    for (const auto& bus : fs::directory_iterator(root + "/sys/devices/platform", absent)) {
        if (!bus.path().filename().string().starts_with("soc")) continue;
        for (const auto& device : fs::directory_iterator(bus, absent)) {
            const fs::path file = device.path() / "get_throttled";
            if (number_in(file, 16)) return file;
        }
    }
    return "";
}

/// Bits 0 to 3 say what holds now, and bits 16 to 19 what has held before.
std::string explain_throttling(std::int32_t seen, std::int32_t last) {
    constexpr std::array causes{"under-voltage", "clock capped", "throttled", "temperature limit"};
    std::vector<std::string> found;
    for (std::size_t bit = 0; bit < causes.size(); ++bit) {
        if (((seen | last) >> bit & 0x10001) == 0) continue;
        found.push_back(
            fmt::format("{} {}", causes[bit], (last >> bit & 1) == 1 ? "now" : "earlier"));
    }
    return found.empty() ? "none" : fmt::format("{}", fmt::join(found, ", "));
}

}  // namespace

BoardWatch::BoardWatch(std::string root, std::chrono::milliseconds refresh)
    : root_(std::move(root)), refresh_(refresh), flags_path_(throttling_file(root_)) {
    sample();
    if (!flags_seen_ && !most_heat_) return;
    // Four readings to a refresh miss none even if the races delay this thread.
    sampler_ = std::async(std::launch::async, [this, stopped = stopped_.get_future()] {
        while (stopped.wait_for(refresh_ / 4) == std::future_status::timeout) sample();
    });
}

BoardWatch::~BoardWatch() { stop(); }

void BoardWatch::sample() {
    if (const auto flags = number_in(flags_path_, 16))
        flags_seen_ = flags_seen_.value_or(0) | *flags;
    most_heat_ = std::max(most_heat_, millidegrees(root_));
}

void BoardWatch::stop() {
    if (!sampler_.valid()) return;
    stopped_.set_value();
    std::exchange(sampler_, {}).wait();
}

Facts BoardWatch::finish() {
    const std::string cpufreq = root_ + "/sys/devices/system/cpu/cpu0/cpufreq/scaling_";
    const auto now = number_in(cpufreq + "cur_freq");
    const auto most = number_in(cpufreq + "max_freq");
    const auto heat = millidegrees(root_);
    const auto last_flags = number_in(flags_path_, 16);
    // What happened since the kernel's last refresh shows only after its next.
    if (last_flags) std::this_thread::sleep_for(refresh_ * 5 / 4);
    stop();
    sample();

    Facts facts;
    const auto add = [&](const char* name, const std::string& value) {
        if (!value.empty()) facts.emplace_back(name, value);
    };
    const auto degrees = [](std::optional<std::int32_t> reading) {
        return reading ? fmt::format("{:.1f} C", *reading / 1000.0) : "";
    };
    add("board", first_line(root_ + "/proc/device-tree/model"));
    if (now && most) {
        // The firmware lowers the clock without telling the kernel.
        add("clock", fmt::format("{} MHz{}, of at most {}", *now / 1000,
                                 flags_seen_ ? " requested" : "", *most / 1000));
    }
    add("governor", first_line(cpufreq + "governor"));
    add("temperature", degrees(heat));
    add("peak_temperature", degrees(std::max(most_heat_, heat)));
    if (flags_seen_) add("throttling", explain_throttling(*flags_seen_, last_flags.value_or(0)));
    return facts;
}

}  // namespace ntru::app
