// The result file. Each record lists its fields once, for both writing and reading.
#include "ntru-compare/reports/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "ntru-compare/reports/summary.hpp"
#include "ntru/error.hpp"
#include "ntru/input.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

using Tree = nlohmann::ordered_json;

constexpr const char* format_name = "ntru-compare";
constexpr std::uint64_t format_version = 1;
constexpr const char* known_kinds[] = {"kem", "sign", "tls"};

template <typename Record, typename Visitor>
void visit_fields(Record& r, const Visitor& field) {
    using T = std::remove_const_t<Record>;
    if constexpr (std::is_same_v<T, Measurement>) {
        field("operation", r.operation);
        field("runs", r.time.runs);
        field("median_us", r.time.median);
        field("mean_us", r.time.mean);
        field("deviation_us", r.time.deviation);
        field("p99_us", r.time.p99);
        field("heap_bytes", r.heap_bytes);
        field("stack_bytes", r.stack_bytes);
        field("random_bytes", r.random_bytes);
        field("energy_uj", r.energy_uj);
    } else if constexpr (std::is_same_v<T, Interoperation>) {
        field("exchanges", r.exchanges);
        field("tampered", r.tampered);
        field("their_key_failures", r.their_key_failures);
        field("our_key_failures", r.our_key_failures);
        field("tampered_failures", r.tampered_failures);
    } else if constexpr (std::is_same_v<T, ContenderResult>) {
        field("name", r.name);
        field("role", r.role);
        field("description", r.description);
        field("interoperation", r.interoperation);
        field("measurements", r.measurements);
    } else if constexpr (std::is_same_v<T, Comparison>) {
        field("ours", r.ours);
        field("peer", r.peer);
        field("operation", r.operation);
        field("rounds", r.rounds);
        field("our_median_us", r.our_median);
        field("peer_median_us", r.peer_median);
        field("ratio", r.ratio.value);
        field("ratio_low", r.ratio.low);
        field("ratio_high", r.ratio.high);
        field("welch_t", r.welch.t);
        field("welch_degrees", r.welch.degrees);
        field("welch_p", r.welch.p);
    } else if constexpr (std::is_same_v<T, SetResult>) {
        field("set", r.name);
        field("family", r.family);
        field("parameters", r.parameters);
        field("labels", r.labels);
        field("bytes", r.bytes);
        field("contenders", r.contenders);
        field("comparisons", r.comparisons);
        field("note", r.note);
        field("rival", r.rival);
    } else if constexpr (std::is_same_v<T, RivalCheck>) {
        field("round_trips", r.round_trips);
        field("absence", r.absence);
        field("failure", r.failure);
    } else if constexpr (std::is_same_v<T, SummaryRow>) {
        field("against", r.against);
        field("measure", r.measure);
        field("count", r.count);
        field("geometric_mean", r.mean);
        field("worst", r.worst);
        field("worst_case", r.worst_case);
        field("target", r.target);
        field("target_is_for_mean", r.target_is_for_mean);
    } else {
        field("kind", r.kind);
        field("machine", r.machine);
        field("sets", r.sets);
    }
}

template <typename T>
concept Scalar = std::is_arithmetic_v<T> || std::is_same_v<T, std::string>;
template <typename T>
concept Nullable = requires(T value) {
    value.has_value();
};
template <typename T>
concept Keyed = requires(T value) {
    value.front().second;
};
template <typename T>
concept Listed = requires(T value) {
    value.front();
};

template <typename T>
Tree tree_of(const T& value) {
    Tree tree = Tree::object();
    if constexpr (Scalar<T>) {
        tree = value;
    } else if constexpr (Nullable<T>) {
        tree = value ? tree_of(*value) : Tree{};
    } else if constexpr (Keyed<T>) {
        for (const auto& entry : value) tree[entry.first] = entry.second;
    } else if constexpr (Listed<T>) {
        tree = Tree::array();
        for (const auto& item : value) tree.push_back(tree_of(item));
    } else {
        visit_fields(value, [&tree](const char* key, const auto& x) { tree[key] = tree_of(x); });
    }
    return tree;
}

void expect(bool holds, const std::string& where, const char* what) {
    if (holds) return;
    throw Error(fmt::format("{} must be {}", where.empty() ? "the whole" : where.substr(1), what));
}

// Text is made printable here, once, so that no table can be handed a control character.
template <typename T>
void read_tree(const Tree& tree, const std::string& where, T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
        expect(tree.is_string(), where, "text");
        value = printable(tree.get<std::string>());
    } else if constexpr (std::is_same_v<T, double>) {
        const bool is_signed = where.ends_with("welch_t");
        expect(tree.is_number() && (is_signed || tree.get<double>() >= 0), where,
               is_signed ? "a number" : "a number, not negative");
        value = tree.get<double>();
    } else if constexpr (Scalar<T>) {
        expect(tree.is_number_unsigned(), where, "a whole number, not negative");
        value = tree.get<T>();
    } else if constexpr (Nullable<T>) {
        if (!tree.is_null()) read_tree(tree, where, value.emplace(typename T::value_type{}));
    } else if constexpr (Keyed<T>) {
        expect(tree.is_object(), where, "an object");
        for (auto entry = tree.begin(); entry != tree.end(); ++entry) {
            value.emplace_back().first = printable(entry.key());
            read_tree(*entry, where + "." + value.back().first, value.back().second);
        }
    } else if constexpr (Listed<T>) {
        expect(tree.is_array(), where, "a list");
        for (std::size_t i = 0; i < tree.size(); ++i) {
            read_tree(tree[i], fmt::format("{}[{}]", where, i), value.emplace_back());
        }
    } else {
        expect(tree.is_object(), where, "an object");
        const Tree absent;
        visit_fields(value, [&](const char* key, auto& x) {
            read_tree(tree.contains(key) ? tree[key] : absent, where + "." + key, x);
        });
    }
}

// The parser's memory grows with the values, and its time with the square of a list's length. A set
// has about 1,500 values.
Tree parse_tree(const std::string& text) {
    int values = 0;
    std::array<int, 32> entries_at_depth{};
    const auto limit = [&](int depth, Tree::parse_event_t event, const Tree&) {
        using Event = Tree::parse_event_t;
        if (event == Event::key || event == Event::array_end || event == Event::object_end) {
            return true;
        }
        if (depth + 1 >= std::ssize(entries_at_depth)) throw Error("it is nested too deeply");
        if (++values > 1'000'000) throw Error("it has more than a million values");
        if (++entries_at_depth[depth] > 2000) throw Error("it has a list of over 2,000 entries");
        entries_at_depth[depth + 1] = 0;
        return true;
    };
    try {
        return Tree::parse(text, limit);
    } catch (const Tree::exception& error) {
        const std::string_view message = error.what();
        throw Error("it is not JSON in UTF-8: " +
                    printable(message.substr(message.find(' ') + 1, 160)));
    }
}

}  // namespace

std::string json_text(const Run& run) {
    Tree tree{{"format", format_name}, {"version", format_version}};
    tree.update(tree_of(run));
    tree["summary"] = tree_of(summarise(run));
    return tree.dump(1, ' ', false, Tree::error_handler_t::replace) + '\n';
}

Run read_run(const std::string& path) {
    const char* cure = "give a file that `ntru-compare kem --out FILE` wrote";
    const std::string text = read_text(path, 32 << 10);
    try {
        Tree tree = parse_tree(text);
        expect(tree.is_object() && tree["format"] == format_name, ".format", "\"ntru-compare\"");
        std::uint64_t version = 0;
        Run run;
        read_tree(tree["version"], ".version", version);
        read_tree(tree["kind"], ".kind", run.kind);
        if (version != format_version || std::ranges::count(known_kinds, run.kind) == 0) {
            cure = "read it with the ntru-compare that wrote it, or a later one";
            throw Error(fmt::format("it holds \"{}\" results of version {}, not {} of version {}",
                                    run.kind, version, fmt::join(known_kinds, " or "),
                                    format_version));
        }
        read_tree(tree, "", run);
        return run;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}\n  {}", path == "-" ? "standard input" : printable(path),
                                error.what(), cure));
    }
}

}  // namespace ntru::app
