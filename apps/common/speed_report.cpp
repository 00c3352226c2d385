#include "common/speed_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ntru::app {

Json::Members with_timings(Json::Members about, const Timings& timings) {
    const auto to_nanoseconds = [](double time) { return std::round(time * 1000) / 1000; };
    for (const auto& [operation, timing] : timings) {
        const std::string name = operation;
        about.emplace_back(name + "_us", to_nanoseconds(timing.median));
        about.emplace_back(name + "_q1_us", to_nanoseconds(timing.lower_quartile));
        about.emplace_back(name + "_q3_us", to_nanoseconds(timing.upper_quartile));
        about.emplace_back(name + "_runs", timing.runs);
    }
    return about;
}

std::string median_text(const TimedOperation& operation) {
    return fmt::format("{:.1f}", operation.timing.median);
}

SpeedReport::SpeedReport(const Arguments& arguments)
    : cheap_(arguments.choice("random", {"cheap", "system"}) == 0),
      budget_(arguments.number("milliseconds", 1, 60'000).value_or(100)) {}

Option SpeedReport::random_option() {
    return {"random", "R", "cheap (the default), a nearly free generator; or system"};
}

Option SpeedReport::budget_option() {
    return {"milliseconds", "N", "how long to time each operation (100)"};
}

void SpeedReport::add(const ParameterSet& set, const std::string& engine, Json::Members about,
                      const Timings& timings) {
    Json::Members members = with_timings(std::move(about), timings);
    members.emplace_back("random", cheap_ ? "cheap" : "system");
    report_.push_back(Json::object(members));

    const std::string labels = label_names(set);
    std::vector<std::string> heading{"set", "engine"};
    std::vector<std::string> row{labels.empty() ? set.name() : set.name() + " (" + labels + ")",
                                 engine};
    double spread = 0;
    for (const TimedOperation& operation : timings) {
        const Timing& timing = operation.timing;
        spread = std::max(spread, (timing.upper_quartile - timing.lower_quartile) / timing.median);
        heading.emplace_back(operation.name);
        row.push_back(median_text(operation));
    }
    heading.insert(heading.end(),
                   {"spread", "public key", set.signs() ? "signature" : "ciphertext"});
    row.insert(row.end(),
               {fmt::format("{:.0f}%", 100 * spread), std::to_string(set.sizes().public_key),
                std::to_string(sent_bytes(set))});
    if (table_.empty()) table_.push_back(heading);
    table_.push_back(row);
}

std::string SpeedReport::text(bool json) const {
    if (json) return Json::array(report_).text();
    return fmt::format(
        "{}\nMedians in microseconds, from bytes to bytes. Spread is the widest interquartile "
        "range.\nRandomness: {}.\n",
        laid_out(table_),
        cheap_ ? "a nearly free generator; --random system times the real one" : "the system's");
}

}  // namespace ntru::app
