// Ranges of parameters to size, security, failure rate and speed.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <filesystem>
#include <set>
#include <sstream>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/endings.hpp"
#include "common/key_options.hpp"
#include "common/plot.hpp"
#include "common/set_options.hpp"
#include "common/timing.hpp"
#include "cores.hpp"
#include "ntru/text.hpp"
#include "sweep_records.hpp"

namespace ntru::app {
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

bool wants_json_lines(const Arguments& arguments, const std::string& path) {
    if (!arguments.has("format"))
        return arguments.has("json") || path.ends_with(".jsonl") || path.ends_with(".json");
    const bool jsonl = arguments.choice("format", {"csv", "jsonl"}) == 1;
    if (!jsonl && arguments.has("json"))
        throw Error("--json and --format csv disagree\n  remove one of them");
    return jsonl;
}

std::pair<std::size_t, std::size_t> shard_of(const Arguments& arguments) {
    if (!arguments.has("shard")) return {0, 1};
    const Words parts = split(arguments.get("shard"), '/');
    const std::int64_t index = parts.size() == 2 ? whole_number(parts[0]).value_or(0) : 0;
    const std::int64_t count = parts.size() == 2 ? whole_number(parts[1]).value_or(0) : 0;
    if (index < 1 || index > count)
        throw Error("--shard cannot be read\n  give I/N with I from 1 to N, such as 2/8");
    return {static_cast<std::size_t>(index - 1), static_cast<std::size_t>(count)};
}

// Valid values come in patterns, such as odd degrees only, which would starve some shards if the
// points were dealt out in turn. Multiples of the golden ratio follow no such pattern.
Words share_of(Words points, const Arguments& arguments) {
    const auto [shard, shards] = shard_of(arguments);
    Words share;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        const std::uint32_t fraction = i * 0x9e3779b9U;
        if (std::uint64_t{fraction} * shards >> 32 == shard) share.push_back(std::move(points[i]));
    }
    return share;
}

Record analyse(const ParameterSet& set, const Estimate& security) {
    const Sizes& sizes = set.sizes();
    return {set.to_string(),
            label_names(set),
            static_cast<double>(sizes.public_key),
            static_cast<double>(sizes.secret_key),
            static_cast<double>(sent_bytes(set)),
            security.classical_bits,
            security.quantum_bits,
            failure_rate(set).log2};
}

void add_times(Record& record, const ParameterSet& set, std::chrono::milliseconds budget) {
    const Kem kem{set, Engine::automatic};
    BenchmarkRandom random;
    const KeyPair keys = kem.generate_keys(random);
    const Ciphertext ciphertext = kem.encapsulate(keys.public_key, random).ciphertext;
    record.engine = kem.isa().empty() ? name_of(kem.engine()) : kem.isa();
    record.keygen_us = measure([&] { kem.generate_keys(random); }, budget / 3).median;
    record.encaps_us =
        measure([&] { kem.encapsulate(keys.public_key, random); }, budget / 3).median;
    record.decaps_us =
        measure([&] { kem.decapsulate(keys.secret_key, ciphertext); }, budget / 3).median;
}

std::string plot_of(const std::vector<Record>& records) {
    const Axis size{"public key and ciphertext, bytes"}, bits{"classical bits, core-SVP estimate"};
    Plot security{"Security", size, bits};
    Plot failure{"Failure rate, where it is not zero", size, {"log2 of the rate"}};
    Plot speed{"Keys, encapsulation and decapsulation", bits, {"microseconds", true}};
    for (const Record& r : records) {
        const std::string family = r.parameters.substr(0, r.parameters.find(' '));
        const std::string name =
            r.labels.empty() ? family : fmt::format("{} ({})", family, r.labels);
        const auto add = [&](Plot& plot, double x, double y) {
            auto series = std::ranges::find(plot.series, name, &Series::name);
            if (series == plot.series.end())
                series = plot.series.insert(series, {name, {}, Series::Style::scatter});
            series->points.push_back({x, y});
        };
        const double bytes = r.public_key_bytes + r.ciphertext_bytes;
        add(security, bytes, r.classical_bits);
        if (r.log2_failure) add(failure, bytes, *r.log2_failure);
        if (r.keygen_us && r.encaps_us && r.decaps_us)
            add(speed, r.classical_bits, *r.keygen_us + *r.encaps_us + *r.decaps_us);
    }
    std::vector<Plot> plots{security};
    for (const Plot& plot : {failure, speed}) {
        if (!plot.series.empty()) plots.push_back(plot);
    }
    return to_svg(plots);
}

struct Point {
    std::optional<ParameterSet> set{};  // Nothing if it breaks a rule.
    std::string refusal{};
    std::optional<Record> record{};  // Nothing if it is done already.
    std::vector<std::string> warnings{};
};

std::vector<Point> analyse_all(std::span<const std::string> lines,
                               const std::set<std::string>& done) {
    std::vector<Point> points(lines.size());
    std::atomic<std::size_t> next = 0;
    on_every_core([&] {
        for (std::size_t i = next++; i < lines.size(); i = next++) {
            try {
                const ParameterSet set = ParameterSet::parse(lines[i]);
                points[i].set = set;
                if (done.contains(set.to_string())) continue;
                const Estimate security = estimate(set);
                points[i].record = analyse(set, security);
                points[i].warnings = security.warnings;
            } catch (const Error& error) {
                points[i].refusal = error.what();
            }
        }
    });
    return points;
}

Status sweep(const Arguments& arguments) {
    Words points = points_of(arguments.get("RANGES"));
    refuse_unreadable(arguments.get("RANGES"), points.front());
    const Words lines = share_of(std::move(points), arguments);
    const std::chrono::milliseconds budget{arguments.number("time-ms", 0, 3'600'000).value_or(60)};
    const std::string path = arguments.has("output") ? arguments.get("output") : "-";
    const bool jsonl = wants_json_lines(arguments, path);
    if (arguments.has("plot")) {
        const std::string& plot = arguments.get("plot");
        if (std::filesystem::weakly_canonical(plot) == std::filesystem::weakly_canonical(path)) {
            throw Error(
                "the plot and the records would share a file\n  give --plot and -o different "
                "names");
        }
        require_ending("--plot", plot, "svg");
        check_outputs({plot}, {}, overwrite_of(arguments));
    }

    std::error_code ignored;
    const bool is_new = path != "-" && !exists(std::filesystem::symlink_status(path, ignored));
    // A file that exists must resume whatever it is called, and JSON Lines may end in .json.
    if (is_new && !arguments.has("format") && !arguments.has("json") &&
        !(jsonl && promised_format(path) == "json"))
        require_ending("-o", path, jsonl ? "jsonl" : "csv");
    RecordFile file{path, jsonl ? RecordFile::Format::jsonl : RecordFile::Format::csv};
    std::set<std::string> done;
    for (const Record& record : file.records()) done.insert(record.parameters);
    const std::size_t resumed = done.size();
    std::size_t skipped = 0;
    std::string refusal;
    std::set<std::string> warned;
    // A batch is analysed on every core, and then timed on one while the others rest.
    const std::size_t batch = 16 * std::size_t{core_count()};
    for (std::size_t start = 0; start < lines.size(); start += batch) {
        show_progress(fmt::format("point {} of {}", start + 1, lines.size()));
        for (Point& point : analyse_all(
                 std::span{lines}.subspan(start, std::min(batch, lines.size() - start)), done)) {
            if (!point.refusal.empty() && skipped++ == 0) refusal = point.refusal;
            if (!point.set || !point.record || !done.insert(point.record->parameters).second)
                continue;
            for (const std::string& warning : point.warnings) {
                // The words before the colon tell the kind, and each kind is shown once.
                if (!warned.insert(warning.substr(0, warning.find(':'))).second) continue;
                tell(fmt::format("warning: first at {}: {}", point.set->to_string(), warning));
            }
            try {
                if (budget.count() > 0 && !point.set->signs())
                    add_times(*point.record, *point.set, budget);
            } catch (const Error& error) {
                tell(fmt::format("warning: {} is not timed: {}", point.set->name(), error.what()));
            }
            file.append(*point.record);
        }
    }
    if (skipped > 0 && skipped == lines.size() && !arguments.has("shard")) {
        if (is_new) std::filesystem::remove(path, ignored);
        throw Error("no point of the sweep is valid; of the first:\n  " + refusal);
    }
    tell(fmt::format("{} new, {} resumed, {} skipped for breaking a rule", done.size() - resumed,
                     resumed, skipped));
    if (arguments.has("plot")) {
        const std::string svg = plot_of(file.records());
        write_outputs({{arguments.get("plot"), {svg.begin(), svg.end()}}}, overwrite_of(arguments));
    }
    return success;
}

}  // namespace

Command sweep_command() {
    return {"sweep",
            "RANGES [-o FILE] [--plot FILE] [--shard I/N]",
            "Tabulate size, security, failure rate and speed over ranges",
            "\"ntru-hps n=500..900 q=2048|4096\" -o hps.csv --plot hps.svg",
            {{"output,o", "FILE", "where the records go; a sweep's file that exists is resumed"},
             {"format", "F", "csv or jsonl; by default as the file's name ends"},
             {"plot", "FILE", "also draw all the file's records as SVG"},
             {"time-ms", "MS", "how long to time each point (60); 0 for no timing"},
             {"shard", "I/N", "do only share I of N, counting from 1"},
             {"force", "", "overwrite the plot"},
             {"json", "", "the same as --format jsonl"}},
            sweep,
            {"RANGES"}};
}

}  // namespace ntru::app
