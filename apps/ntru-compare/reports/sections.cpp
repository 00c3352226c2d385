#include "ntru-compare/reports/sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "ntru-compare/instruments/workload.hpp"
#include "ntru-compare/reports/summary.hpp"

namespace ntru::app {
namespace {

using Row = std::vector<std::string>;

std::string time_cell(double microseconds) { return fmt::format("{:.1f}", microseconds); }
std::string ratio_cell(double ratio) { return fmt::format("{:.2f}", ratio); }

template <typename Number>
std::string whole_cell(const std::optional<Number>& value, const char* absent = "not available") {
    return value ? fmt::format("{:.0f}", static_cast<double>(*value)) : absent;
}

std::string size_cell(const SetResult& set, std::string_view part) {
    const auto found = std::ranges::find_if(set.bytes, [&](auto& p) { return p.first == part; });
    return found != set.bytes.end() ? std::to_string(found->second) : "-";
}

const char* sent_part(const Run& run) { return run.kind == "sign" ? "signature" : "ciphertext"; }

Row sizes_row(const Run& run, const SetResult& set) {
    return {labelled_name(set), size_cell(set, "public_key"), size_cell(set, "secret_key"),
            size_cell(set, sent_part(run))};
}

std::string outcome_cell(const RivalCheck& check) {
    return check.failure ? "FAILED: " + *check.failure : check.absence.value_or("passed");
}

template <typename Visit>
void each_measurement(const Run& run, Visit visit) {
    for (const SetResult& set : run.sets) {
        for (const ContenderResult& contender : set.contenders) {
            for (const Measurement& m : contender.measurements) visit(set, contender, m);
        }
    }
}

Table machine_table(const Run& run) {
    Table table{{"item", "value"}};
    for (const auto& [name, value] : run.machine) table.push_back({name, value});
    for (const SetResult& set : run.sets) {
        for (const ContenderResult& contender : set.contenders) {
            const Row row{contender.name, contender.description};
            if (contender.role == "baseline" || set.rival || std::ranges::count(table, row) > 0)
                continue;
            table.push_back(row);
        }
    }
    return table;
}

Table interoperation_table(const Run& run) {
    Table table{
        {"set", "peer", run.kind == "sign" ? "signatures" : "exchanges", "tampered", "result"}};
    for (const SetResult& set : run.sets) {
        for (const ContenderResult& peer : set.contenders) {
            if (const auto& check = peer.interoperation) {
                table.push_back(
                    {labelled_name(set), peer.name, std::to_string(check->exchanges),
                     std::to_string(check->tampered),
                     check->passed()
                         ? "agree"
                         : fmt::format("FAILED: {} with their key, {} with ours, {} tampered",
                                       check->their_key_failures, check->our_key_failures,
                                       check->tampered_failures)});
            } else if (peer.role == "speed-only peer") {
                table.push_back({labelled_name(set), peer.name, "0", "0",
                                 "not checked: another version, for speed only"});
            }
        }
    }
    return table;
}

Table times_table(const Run& run) {
    const auto operations = plain_operations(run.kind == "sign");
    Table table{{"set", "contender"}};
    table[0].insert(table[0].end(), operations.begin(), operations.end());
    table[0].emplace_back("wire bytes");
    for (const SetResult& set : run.sets) {
        for (const ContenderResult& contender : set.contenders) {
            Row row{labelled_name(set), contender.name};
            for (const std::string_view operation : operations) {
                const Measurement* const found = find_measurement(contender, operation);
                row.push_back(found != nullptr ? time_cell(found->time.median) : "-");
            }
            row.push_back(std::to_string(wire_bytes(set)));
            if (std::ranges::count(row, "-") < std::ssize(operations)) table.push_back(row);
        }
    }
    return table;
}

Table sizes_table(const Run& run) {
    Table table{{"set", "public key", "secret key", sent_part(run)}};
    for (const SetResult& set : run.sets) {
        if (size_cell(set, "public_key") != "-") table.push_back(sizes_row(run, set));
    }
    return table;
}

Table rivals_table(const Run& run) {
    Table table{
        {"set", "public key", "secret key", sent_part(run), "round trips", "result", "code"}};
    for (const SetResult& set : run.sets) {
        if (!set.rival) continue;
        Row& row = table.emplace_back(sizes_row(run, set));
        row.insert(row.end(), {std::to_string(set.rival->round_trips), outcome_cell(*set.rival),
                               set.contenders.empty() ? "-" : set.contenders[0].description});
    }
    return table;
}

Table notes_table(const Run& run) {
    Table table{{"set", "note"}};
    for (const SetResult& set : run.sets) {
        if (set.note) table.push_back({labelled_name(set), *set.note});
    }
    return table;
}

Table handshakes_table(const Run& run) {
    Table table{{"group + certificate", "runs", "mean", "deviation", "median", "client sent",
                 "server sent", "certificate"}};
    each_measurement(run, [&](const SetResult& set, const auto&, const Measurement& m) {
        if (m.operation != "handshake") return;
        table.push_back({labelled_name(set), std::to_string(m.time.runs), time_cell(m.time.mean),
                         time_cell(m.time.deviation), time_cell(m.time.median)});
        for (const char* part : {"client_sent", "server_sent", "certificate"})
            table.back().push_back(size_cell(set, part));
    });
    return table;
}

Table ratios_table(const Run& run) {
    const bool signing = run.kind == "sign";
    auto operations = plain_operations(signing);
    Table table{{"set", "ours", "peer"}};
    table[0].insert(table[0].end(), operations.begin(), operations.end());
    const Row headings = signing ? Row{"prep. sign"} : Row{"batch", "prep. enc", "prep. dec"};
    table[0].insert(table[0].end(), headings.begin(), headings.end());
    for (const Shortcut& shortcut : shortcuts(signing)) operations.push_back(shortcut.name);
    for (const SetResult& set : run.sets) {
        const auto first_row = static_cast<std::ptrdiff_t>(table.size());
        for (const Comparison& c : set.comparisons) {
            const auto column = std::ranges::find(operations, c.operation);
            if (column == operations.end()) continue;
            auto row = std::find_if(table.begin() + first_row, table.end(), [&c](const Row& r) {
                return r[1] == c.ours && r[2] == c.peer;
            });
            if (row == table.end()) {
                row = table.insert(row, {labelled_name(set), c.ours, c.peer});
                row->resize(table[0].size(), "-");
            }
            (*row)[3 + (column - operations.begin())] = ratio_cell(c.ratio.value);
        }
    }
    return table;
}

Table statistics_table(const Run& run) {
    Table table{{"set", "contender", "operation", "runs", "median", "mean", "deviation", "p99"}};
    each_measurement(run, [&](const auto& set, const auto& contender, const Measurement& m) {
        table.push_back({labelled_name(set), contender.name, m.operation,
                         std::to_string(m.time.runs), time_cell(m.time.median),
                         time_cell(m.time.mean), time_cell(m.time.deviation),
                         time_cell(m.time.p99)});
    });
    return table;
}

Table confidence_table(const Run& run) {
    Table table{{"set", "ours", "peer", "operation", "rounds", "ratio", "low", "high", "t", "p"}};
    for (const SetResult& set : run.sets) {
        for (const Comparison& c : set.comparisons) {
            table.push_back({labelled_name(set), c.ours, c.peer, c.operation,
                             std::to_string(c.rounds), ratio_cell(c.ratio.value),
                             ratio_cell(c.ratio.low), ratio_cell(c.ratio.high),
                             fmt::format("{:.1f}", c.welch.t), fmt::format("{:.4f}", c.welch.p)});
        }
    }
    return table;
}

Table resources_table(const Run& run) {
    Table table{{"set", "contender", "operation", "heap", "stack", "random", "energy"}};
    each_measurement(run, [&](const auto& set, const auto& contender, const Measurement& m) {
        if (!m.stack_bytes) return;
        table.push_back({labelled_name(set), contender.name, m.operation,
                         whole_cell(m.heap_bytes, "-"), whole_cell(m.stack_bytes),
                         whole_cell(m.random_bytes, "-"), whole_cell(m.energy_uj)});
    });
    return table;
}

Table summary_table(const Run& run) {
    Table table{{"against", "measure", "ratios", "mean", "worst", "worst case", "target", "met"}};
    for (const SummaryRow& row : summarise(run)) {
        table.push_back({row.against, row.measure, std::to_string(row.count), ratio_cell(row.mean),
                         ratio_cell(row.worst), row.worst_case, "-", "-"});
        if (!row.target) continue;
        const bool of_mean = row.target_is_for_mean;
        table.back()[6] = fmt::format("{} {:.1f}", of_mean ? "mean" : "worst", *row.target);
        table.back()[7] = (of_mean ? row.mean : row.worst) >= *row.target ? "yes" : "no";
    }
    return table;
}

struct SectionKind {
    const char *name, *title, *note;
    Table (*table)(const Run&);
};

constexpr SectionKind section_kinds[] = {
    {"summary", "Summary",
     "The peer's time over ours: above 1, we are faster. Means are geometric.", summary_table},
    {"ratios", "Ratios",
     "The peer's time over ours. A batch of 32 keys and prepared keys meet the peer's plain calls.",
     ratios_table},
    {"times", "Times",
     "Medians in microseconds, from bytes to bytes. The wire carries a public key and a "
     "ciphertext or signature.",
     times_table},
    {"sizes", "Sizes", "In bytes.", sizes_table},
    {"rivals", "Rivals",
     "Other people's schemes, each timed alone in its own process. Those marked JVM are Java, so "
     "their times do not compare like for like with C's. Sizes are in bytes.",
     rivals_table},
    {"notes", "Notes", "Why a set has its labels, and what each rival is.", notes_table},
    {"handshakes", "TLS 1.3 handshakes",
     "Microseconds for both sides on loopback, and bytes. The client checks two signatures.",
     handshakes_table},
    {"interoperation", "Interoperation",
     "Honest and tampered ciphertexts or signatures, in each direction.", interoperation_table},
    {"statistics", "Distribution of times", "Microseconds. p99 is the 99th percentile.",
     statistics_table},
    {"confidence", "Confidence",
     "The median of the rounds' ratios with its 95% interval, and Welch's t-test on the means.",
     confidence_table},
    {"resources", "Memory, randomness and energy",
     "Peak heap, peak stack and randomness in bytes, and energy in microjoules, for one operation.",
     resources_table},
    {"machine", "Machine and contenders", "What ran, and how it was built.", machine_table},
};

}  // namespace

std::vector<std::string> section_names() {
    std::vector<std::string> names;
    names.reserve(std::size(section_kinds));
    for (const SectionKind& kind : section_kinds) names.emplace_back(kind.name);
    return names;
}

std::vector<Section> sections_of(const Run& run, const std::vector<std::string>& names) {
    std::vector<Section> sections;
    for (const std::string& name : names) {
        for (const SectionKind& kind : section_kinds) {
            if (name != kind.name) continue;
            Table table = kind.table(run);
            if (table.size() > 1)
                sections.push_back({name, kind.title, kind.note, std::move(table)});
        }
    }
    return sections;
}

std::vector<std::string> failures_of(const SetResult& set) {
    std::vector<std::string> failures;
    for (const ContenderResult& peer : set.contenders) {
        if (!peer.interoperation || peer.interoperation->passed()) continue;
        failures.push_back(
            fmt::format("{} does not interoperate with our {}", peer.name, set.name));
    }
    if (set.rival && set.rival->failure)
        failures.push_back(fmt::format("{} failed: {}", labelled_name(set), *set.rival->failure));
    return failures;
}

bool have_rows_in_common(const std::vector<Run>& runs) {
    return std::ranges::any_of(
        runs, [&](const Run& run) { return std::ranges::count(runs, run.kind, &Run::kind) > 1; });
}

std::vector<std::string> run_titles(const std::vector<Run>& runs) {
    std::vector<std::string> plain;
    for (const Run& run : runs) {
        const std::string label = fact(run.machine, "label");
        plain.push_back(label.empty() ? fact(run.machine, "cpu") : label);
    }
    std::vector<std::string> titles = plain;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        if (std::ranges::count(plain, plain[i]) == 1) continue;
        titles[i] +=
            " (" + (have_rows_in_common(runs) ? std::to_string(i + 1) : runs[i].kind) + ")";
    }
    return titles;
}

Section across_runs(const std::vector<Run>& runs) {
    Table table{run_titles(runs)};
    table[0].insert(table[0].begin(), "set");
    std::map<std::pair<std::string, std::string>, std::size_t> rows;  // Names alone may clash.
    for (std::size_t i = 0; i < runs.size(); ++i) {
        each_measurement(runs[i], [&](const auto& set, const auto& contender, const auto& m) {
            if (&contender != &set.contenders.front() ||
                (m.operation != "exchange" && m.operation != "sign"))
                return;
            const auto found = rows.try_emplace({set.name, set.parameters}, table.size());
            if (found.second) table.emplace_back(runs.size() + 1, "-")[0] = labelled_name(set);
            table[found.first->second][i + 1] = time_cell(m.time.median);
        });
    }
    return {"machines", "Across machines",
            "A whole exchange, or a signature, on the fastest engine that ran: medians in "
            "microseconds.",
            table};
}

Table flat_table(const std::vector<Run>& runs) {
    Table table{{"machine",        "commit",           "set",
                 "labels",         "wire_bytes",       "contender",
                 "operation",      "interoperates",    "runs",
                 "median_us",      "mean_us",          "deviation_us",
                 "p99_us",         "heap_bytes",       "stack_bytes",
                 "random_bytes",   "energy_uj",        "peer",
                 "peer_median_us", "rounds",           "ratio",
                 "ratio_low",      "ratio_high",       "welch_t",
                 "welch_p",        "public_key_bytes", "secret_key_bytes",
                 "sent_bytes",     "result",           "note"}};
    const auto real = [](double value) { return fmt::format("{:.6g}", value); };
    const std::vector<std::string> titles = run_titles(runs);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        // A row gives its cells by heading, and leaves the rest empty.
        const auto add = [&](const SetResult& set, Facts cells) {
            if (const Row sizes = sizes_row(runs[i], set); sizes[1] != "-") {
                cells.insert(cells.end(), {{"public_key_bytes", sizes[1]},
                                           {"secret_key_bytes", sizes[2]},
                                           {"sent_bytes", sizes[3]}});
            }
            cells.emplace_back("note", set.note.value_or(""));
            Row row{titles[i], fact(runs[i].machine, "commit"), set.name, set.labels,
                    std::to_string(wire_bytes(set))};
            while (row.size() < table[0].size()) row.push_back(fact(cells, table[0][row.size()]));
            table.push_back(row);
        };
        for (const SetResult& set : runs[i].sets) {
            if (set.rival) {
                add(set, {{"contender", "rival"},
                          {"operation", "round_trip"},
                          {"runs", std::to_string(set.rival->round_trips)},
                          {"result", outcome_cell(*set.rival)}});
            }
            for (const ContenderResult& contender : set.contenders) {
                if (const auto& check = contender.interoperation) {
                    add(set, {{"contender", contender.name},
                              {"operation", "interoperation"},
                              {"interoperates", check->passed() ? "yes" : "no"},
                              {"runs", std::to_string(check->exchanges)}});
                }
                for (const Measurement& m : contender.measurements) {
                    add(set, {{"contender", contender.name},
                              {"operation", m.operation},
                              {"runs", std::to_string(m.time.runs)},
                              {"median_us", real(m.time.median)},
                              {"mean_us", real(m.time.mean)},
                              {"deviation_us", real(m.time.deviation)},
                              {"p99_us", real(m.time.p99)},
                              {"heap_bytes", whole_cell(m.heap_bytes, "")},
                              {"stack_bytes", whole_cell(m.stack_bytes, "")},
                              {"random_bytes", whole_cell(m.random_bytes, "")},
                              {"energy_uj", m.energy_uj ? real(*m.energy_uj) : ""}});
                }
            }
            for (const Comparison& c : set.comparisons) {
                add(set, {{"contender", c.ours},
                          {"operation", c.operation},
                          {"median_us", real(c.our_median)},
                          {"peer", c.peer},
                          {"peer_median_us", real(c.peer_median)},
                          {"rounds", std::to_string(c.rounds)},
                          {"ratio", real(c.ratio.value)},
                          {"ratio_low", real(c.ratio.low)},
                          {"ratio_high", real(c.ratio.high)},
                          {"welch_t", real(c.welch.t)},
                          {"welch_p", real(c.welch.p)}});
            }
        }
    }
    return table;
}

}  // namespace ntru::app
