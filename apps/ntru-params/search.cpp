// The best sets for a budget, and their parameter files.
#include <fmt/format.h>

#include <filesystem>
#include <sstream>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/key_options.hpp"
#include "common/levels.hpp"
#include "common/set_options.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

// "sntrup p=761 q=4591 w=286" becomes a line a key, in sntrup-p761-q4591-w286.toml.
Output parameter_file(const ParameterSet& set, const std::filesystem::path& folder) {
    std::istringstream words{set.to_string()};
    std::string stem;
    words >> stem;
    std::string text = fmt::format("# {}\nfamily = \"{}\"\n", security_text(estimate(set)), stem);
    for (std::string key, value; std::getline(words >> std::ws, key, '=') && words >> value;) {
        if (value.find(',') != value.npos) {
            value = fmt::format("[{}]", value);
        } else if (value.find_first_not_of("0123456789") != value.npos) {
            if (value != "true") value = fmt::format("\"{}\"", value);
        } else if (key.size() == 1) {
            stem += fmt::format("-{}{}", key, value);
        }
        text += fmt::format("{} = {}\n", key, value);
    }
    return {(folder / (stem + ".toml")).string(), {text.begin(), text.end()}};
}

std::vector<Output> write_files(const std::vector<ParameterSet>& sets, const Arguments& arguments) {
    std::vector<Output> files;
    if (!arguments.has("output") || sets.empty()) return files;
    const std::string& folder = arguments.get("output");
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw Error(fmt::format("cannot make the folder {}: {}\n  give another with -o",
                                printable(folder), error.message()));
    }
    for (const ParameterSet& set : sets) files.push_back(parameter_file(set, folder));
    write_outputs(files, overwrite_of(arguments));
    return files;
}

SearchGoal goal_of(const Arguments& arguments) {
    SearchGoal goal{arguments.get("family")};
    if (const auto bits = arguments.number("bits", 0, 10000))
        goal.classical_bits = static_cast<double>(*bits);
    if (arguments.has("level")) {
        if (arguments.has("bits")) {
            throw Error("--bits and --level both give the least security\n  remove one of them");
        }
        const ParameterSet weakest = weakest_of_chosen_level(arguments);
        goal.classical_bits = estimate(weakest).classical_bits;
        tell(fmt::format("searching from {} bits, the estimate for {}",
                         static_cast<int>(goal.classical_bits), weakest.name()));
    }
    if (const auto bits = arguments.number("failure-bits", 1, 10000))
        goal.log2_failure = -static_cast<double>(*bits);
    if (const auto bytes = arguments.number("bytes", 1, 1 << 30))
        goal.bytes = static_cast<std::size_t>(*bytes);
    if (const auto degree = arguments.number("max-degree", 2, 4096))
        goal.max_degree = static_cast<int>(*degree);
    if (const auto count = arguments.number("count", 1, 10000))
        goal.count = static_cast<std::size_t>(*count);
    return goal;
}

Status search_sets(const Arguments& arguments) {
    const SearchGoal goal = goal_of(arguments);
    const auto sets = with_progress("searching", [&] { return search(goal); });
    const std::vector<Output> files = write_files(sets, arguments);

    Table table{{"parameters", "public key",
                 !sets.empty() && sets.front().signs() ? "signature" : "ciphertext", "classical",
                 "quantum", "failure", "labels"}};
    std::vector<Json> report;
    for (const ParameterSet& set : sets) {
        const Estimate security = estimate(set);
        const std::optional<double> failure = failure_rate(set).log2;
        table.push_back({set.to_string() + (set.is_published() ? " (" + set.name() + ")" : ""),
                         std::to_string(set.sizes().public_key), std::to_string(sent_bytes(set)),
                         std::to_string(static_cast<int>(security.classical_bits)),
                         std::to_string(static_cast<int>(security.quantum_bits)),
                         rate_text(failure), label_names(set)});
        Json::Members members = json_of(set);
        members.insert(members.end(),
                       {{"cost_model", cost_model},
                        {"classical_bits", security.classical_bits},
                        {"quantum_bits", security.quantum_bits},
                        {"log2_failure", failure},
                        {"file", files.empty() ? Json() : Json(files[report.size()].path)}});
        report.push_back(Json::object(members));
    }
    if (arguments.has("json")) {
        print(Json::array(report).text());
    } else if (!sets.empty()) {
        print(laid_out(table) +
              "\nSizes are in bytes, and security in bits by the core-SVP estimate.\n");
    }
    if (!files.empty())
        tell(fmt::format("wrote {} to {}",
                         files.size() == 1 ? "1 file" : fmt::format("{} files", files.size()),
                         printable(arguments.get("output"))));
    if (sets.size() == goal.count && !arguments.has("count"))
        tell("a greater --count may list more secure sets");
    if (sets.empty())
        tell("no set meets this goal\n  lower --bits or --level, or raise --bytes or --max-degree");
    return sets.empty() ? check_failed : success;
}

}  // namespace

Command search_command() {
    return {
        "search",
        "--family NAME [--bits B] [--bytes N] [--failure-bits F] [-o FOLDER]",
        "List the best trade-offs of size and security, smallest first",
        "--family ntru-hps --bits 128 --bytes 999 -o found",
        {{"family", "NAME", "such as ntru-hps or sntrup"},
         {"bits", "B", "the least classical core-SVP security (128)"},
         {"level", "N", "in place of --bits: that of the weakest published set of this NIST level"},
         {"bytes", "N", "the most for the public key, and for the ciphertext or signature"},
         {"failure-bits", "F",
          "accept failures up to 2^-F; by default none, or 2^-128 in a family with no rule "
          "against them"},
         {"max-degree", "N", "the greatest degree to try (1300)"},
         {"count", "N", "how many sets to list at most (10)"},
         {"output,o", "FOLDER", "write a parameter file for each"},
         force_option(),
         json_option()},
        search_sets};
}

}  // namespace ntru::app
