// Ranges of parameters to sets, and those to their figures.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <charconv>
#include <sstream>

#include "lab/cores.hpp"
#include "ntru/lab.hpp"
#include "ntru/text.hpp"

namespace ntru {
namespace {

constexpr std::size_t most_points = 1'000'000;
using Words = std::vector<std::string>;

[[noreturn]] void refuse_size() {
    throw Error("the sweep has more than a million points\n  narrow its ranges");
}

Words split(const std::string& text, char separator) {
    std::istringstream in{text};
    Words parts;
    for (std::string part; std::getline(in, part, separator);) {
        if (!part.empty()) parts.push_back(part);
    }
    return parts;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    std::int32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

// "VALUE", "FIRST..LAST" or "FIRST..LAST:STEP"
Words values_of(const std::string& item) {
    const std::size_t dots = item.find("..");
    if (dots == item.npos) return {item};
    const std::size_t colon = item.find(':', dots);
    const auto first = whole_number(item.substr(0, dots));
    const auto last = whole_number(item.substr(dots + 2, colon - dots - 2));
    const auto step = colon == item.npos ? 1 : whole_number(item.substr(colon + 1)).value_or(0);
    if (!first || !last || *last < *first || step < 1) {
        throw Error(
            fmt::format("\"{}\" is not a range\n  write FIRST..LAST or FIRST..LAST:STEP, rising",
                        printable(item)));
    }
    if ((*last - *first) / step >= std::int64_t{most_points}) refuse_size();
    Words values;
    for (std::int64_t value = *first; value <= *last; value += step)
        values.push_back(std::to_string(value));
    return values;
}

// Every one-line form that the ranges give, the last key varying fastest.
Words points_of(const std::string& ranges) {
    if (ranges.find('=') == ranges.npos) {
        throw Error(
            fmt::format("\"{}\" has no ranges\n  give a family and its keys, such as "
                        "\"ntru-hps n=500..900 q=2048\"",
                        printable(ranges)));
    }
    Words points{""};
    for (const std::string& word : split(ranges, ' ')) {
        const std::size_t start = word.find('=') + 1;  // 0 for the family.
        Words longer;
        for (const std::string& point : points) {
            for (const std::string& item : split(word.substr(start), '|')) {
                for (const std::string& value : values_of(item)) {
                    if (longer.size() == most_points) refuse_size();
                    longer.push_back(fmt::format("{}{}{} ", point, word.substr(0, start), value));
                }
            }
        }
        points = std::move(longer);
    }
    if (points.empty())
        throw Error("a key of the sweep has no value\n  write KEY=VALUE or KEY=FIRST..LAST");
    return points;
}

// A mistyped key or value must not pass for a point that breaks a rule, so the first point is read
// with each alternative in turn.
void refuse_unreadable(const std::string& ranges, const std::string& first_point) {
    check_rules(first_point);
    const Words words = split(ranges, ' ');
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::size_t start = words[i].find('=') + 1;
        const Words items = split(words[i].substr(start), '|');
        Words point = split(first_point, ' ');
        for (std::size_t k = 1; k < items.size(); ++k) {
            point[i] = words[i].substr(0, start) + values_of(items[k]).front();
            check_rules(fmt::format("{}", fmt::join(point, " ")));
        }
    }
}

}  // namespace

std::vector<std::string> expand_sweep(const std::string& ranges) {
    Words lines = points_of(ranges);
    refuse_unreadable(ranges, lines.front());
    return lines;
}

// Valid values come in patterns, such as odd degrees only, which would starve some shards if the
// points were dealt out in turn. Multiples of the golden ratio follow no such pattern.
std::vector<std::string> share_of_sweep(std::vector<std::string> lines, std::size_t index,
                                        std::size_t count) {
    Words share;
    for (std::uint32_t i = 0; i < lines.size(); ++i) {
        const std::uint32_t fraction = i * 0x9e3779b9U;
        if (std::uint64_t{fraction} * count >> 32 == index) share.push_back(std::move(lines[i]));
    }
    return share;
}

std::vector<SweepPoint> analyse_sweep(std::span<const std::string> lines,
                                      const std::function<bool(const ParameterSet&)>& is_done) {
    std::vector<SweepPoint> points(lines.size());
    std::atomic<std::size_t> next = 0;
    on_every_core([&] {
        for (std::size_t i = next++; i < lines.size(); i = next++) {
            try {
                const ParameterSet set = ParameterSet::parse(lines[i]);
                if (is_done && is_done(set)) continue;
                set.labels();  // The set keeps them, so they are found here, side by side.
                points[i].analysis = {set, estimate(set), failure_rate(set)};
            } catch (const Error& error) {
                points[i].refusal = error.what();
            }
        }
    });
    return points;
}

}  // namespace ntru
