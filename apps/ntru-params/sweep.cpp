// Ranges of parameters to size, security, failure rate and speed.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <thread>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/endings.hpp"
#include "common/key_options.hpp"
#include "common/plot.hpp"
#include "common/set_options.hpp"
#include "common/timing.hpp"
#include "ntru/input.hpp"
#include "ntru/lab.hpp"
#include "ntru/text.hpp"
#include "sweep_records.hpp"

namespace ntru::app {
namespace {

bool wants_json_lines(const Arguments& arguments, const std::string& path) {
    if (!arguments.has("format")) {
        if (arguments.has("json")) return true;
        // A file that exists resumes in the format that it has, whatever it is called.
        std::error_code absent;
        if (path != "-" && std::filesystem::is_regular_file(path, absent)) {
            const SecretBytes start = read_start(path, 4);  // A byte-order mark may come first.
            if (!start.empty()) return std::ranges::count(start, '{') > 0;
        }
        if (promised_format(path).starts_with("json")) return true;
        if (!ending_misleads(path, "csv")) return false;
        throw Error(
            fmt::format("{}: a sweep cannot be written as {}\n  end the name in .csv or .jsonl, or "
                        "give --format",
                        printable(path), promised_format(path)));
    }
    const bool jsonl = arguments.choice("format", {"csv", "jsonl"}) == 1;
    if (!jsonl && arguments.has("json"))
        throw Error("--json and --format csv disagree\n  remove one of them");
    return jsonl;
}

std::vector<std::string> shard_of(std::vector<std::string> lines, const Arguments& arguments) {
    if (!arguments.has("shard")) return lines;
    std::istringstream text{arguments.get("shard")};
    int index = 0, count = 0;
    char slash = 0;
    if (!(text >> index >> slash >> count) || !text.eof() || slash != '/' || index < 1 ||
        index > count) {
        throw Error("--shard cannot be read\n  give I/N with I from 1 to N, such as 2/8");
    }
    return share_of_sweep(std::move(lines), index - 1, count);
}

Record record_of(const SetAnalysis& analysis) {
    const auto& [set, security, failure] = analysis;
    const Sizes& sizes = set.sizes();
    return {set.to_string(),
            label_names(set),
            static_cast<double>(sizes.public_key),
            static_cast<double>(sizes.secret_key),
            static_cast<double>(sent_bytes(set)),
            security.classical_bits,
            security.quantum_bits,
            failure.log2};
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

Status sweep(const Arguments& arguments) {
    const std::vector<std::string> lines =
        shard_of(expand_sweep(arguments.get("RANGES")), arguments);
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
    RecordFile file{path, jsonl ? RecordFile::Format::jsonl : RecordFile::Format::csv};
    std::set<std::string> done;
    for (const Record& record : file.records()) done.insert(record.parameters);
    const std::size_t resumed = done.size();
    std::size_t skipped = 0;
    std::string refusal;
    std::set<std::string> warned;
    // A batch is analysed on every core, and then timed on one while the others rest.
    const std::size_t batch = 16 * std::size_t{std::max(1U, std::thread::hardware_concurrency())};
    const auto is_done = [&](const ParameterSet& set) { return done.contains(set.to_string()); };
    for (std::size_t start = 0; start < lines.size(); start += batch) {
        show_progress(fmt::format("point {} of {}", start + 1, lines.size()));
        const auto some = std::span{lines}.subspan(start, std::min(batch, lines.size() - start));
        for (const SweepPoint& point : analyse_sweep(some, is_done)) {
            if (!point.refusal.empty() && skipped++ == 0) refusal = point.refusal;
            if (!point.analysis || !done.insert(point.analysis->set.to_string()).second) continue;
            const ParameterSet& set = point.analysis->set;
            for (const std::string& warning : point.analysis->security.warnings) {
                // The words before the colon tell the kind, and each kind is shown once.
                if (!warned.insert(warning.substr(0, warning.find(':'))).second) continue;
                tell(fmt::format("warning: first at {}: {}", set.to_string(), warning));
            }
            Record record = record_of(*point.analysis);
            try {
                if (budget.count() > 0 && !set.signs()) add_times(record, set, budget);
            } catch (const Error& error) {
                tell(fmt::format("warning: {} is not timed: {}", set.name(), error.what()));
            }
            file.append(record);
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
