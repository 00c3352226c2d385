// The options that the commands share.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "commands.hpp"
#include "common/endings.hpp"
#include "common/json.hpp"
#include "common/key_options.hpp"
#include "ntru-compare/instruments/machine.hpp"
#include "ntru-compare/reports/markup.hpp"
#include "ntru-compare/reports/sections.hpp"
#include "ntru/text.hpp"

namespace ntru::app {

Option tables_option(const std::string& usual) {
    return {"tables", "NAME...",
            fmt::format("all, or some of: {} (by default {})", fmt::join(section_names(), ", "),
                        usual)};
}

std::vector<std::string> chosen_tables(const Arguments& arguments, std::vector<std::string> usual) {
    std::vector<std::string> known = section_names();
    known.emplace_back("all");
    require_known(arguments, "tables", known);
    if (arguments.has("tables")) usual = arguments.all("tables");
    return std::ranges::count(usual, "all") > 0 ? section_names() : usual;
}

void require_known(const Arguments& arguments, const std::string& option,
                   const std::vector<std::string>& known) {
    for (const std::string& name : arguments.all(option)) {
        if (std::ranges::count(known, name) > 0) continue;
        throw Error(fmt::format("--{} cannot be \"{}\"\n  give any of: {}", option, printable(name),
                                fmt::join(known, ", ")));
    }
}

void write_out(const Arguments& arguments, const std::string& text) {
    write_outputs({{arguments.get("out"), {text.begin(), text.end()}}}, overwrite_of(arguments));
}

std::vector<Option> with_run_options(std::vector<Option> own) {
    own.insert(own.end(), {json_option(),
                           {"csv", "", "print the report as CSV"},
                           {"out,o", "FILE", "also save the results as JSON, for `report`"},
                           {"label", "TEXT", "what reports call this machine"},
                           force_option()});
    return own;
}

Run begin_run(const std::string& kind, const Arguments& arguments) {
    if (arguments.has("json") && arguments.has("csv")) {
        throw Error(
            "--json and --csv both want standard output\n  for both, use --csv --out FILE.json");
    }
    if (arguments.has("out")) {
        require_ending("--out", arguments.get("out"), "json");
        std::vector<std::string> inputs = arguments.all("params");
        for (const std::string& path : arguments.all("peer")) inputs.push_back(path);
        check_outputs({arguments.get("out")}, inputs, overwrite_of(arguments));
    }
    Run run{kind, describe_machine(), {}};
    if (arguments.has("label")) {
        run.machine.insert(run.machine.begin(), {"label", printable(arguments.get("label"))});
    }
    return run;
}

void finish_run(Run& run, BoardWatch& board, const std::vector<std::string>& tables,
                const Arguments& arguments) {
    for (const auto& seen : board.finish()) run.machine.push_back(seen);
    const std::string throttling = fact(run.machine, "throttling");
    if (!throttling.empty() && throttling != "none") {
        tell("warning: the board slowed itself down: " + throttling +
             "\n  mend its cooling or its power supply, and run this again");
    }
    if (arguments.has("out")) write_out(arguments, json_text(run));
    if (arguments.has("out") && arguments.get("out") == "-") return;
    print(arguments.has("json")  ? json_text(run)
          : arguments.has("csv") ? as_csv(flat_table({run}))
                                 : as_document({run}, tables, as_plain_text));
}

}  // namespace ntru::app
