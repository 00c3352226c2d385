// The commands about which strategy is fastest.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/endings.hpp"
#include "common/key_options.hpp"
#include "common/plot.hpp"
#include "common/ring_options.hpp"
#include "common/timing.hpp"
#include "ntru/planner.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

using std::chrono::milliseconds;

Status explain(const Arguments& arguments) {
    const Ring ring = ring_of(arguments);
    BenchmarkRandom random;
    const auto operand = [&](const char* name) {
        return arguments.has(name) ? poly_of(ring, arguments, name) : ring.uniform(random);
    };
    const Poly a = arguments.has("prepared") ? operand("A").prepared() : operand("A");
    const Poly b = operand("B");
    const Plan pick = plan(a, b);
    std::vector<StrategyTime> times;
    if (arguments.has("measure")) {
        times = with_progress("measuring", [&] { return time_strategies(a, b, milliseconds(30)); });
    }

    Table table{{"strategy", times.empty() ? "" : "us", ""}};
    std::vector<Json> items;
    for (const Strategy strategy : all_strategies()) {
        const auto obstacle = why_not(strategy, ring);
        const auto timed = std::ranges::find(times, strategy, &StrategyTime::strategy);
        const bool is_timed = timed != times.end();
        const double us = is_timed ? timed->seconds * 1e6 : 0;
        table.push_back({std::string(name_of(strategy)), is_timed ? fmt::format("{:.2f}", us) : "",
                         obstacle                      ? "does not apply: " + *obstacle
                         : strategy == pick.strategy   ? "picked"
                         : !times.empty() && !is_timed ? "too slow to measure"
                                                       : "applies"});
        items.push_back(Json::object({{"strategy", name_of(strategy)},
                                      {"why_not", obstacle},
                                      {"us", is_timed ? Json(us) : Json()}}));
    }
    const auto profile = is_planner_tuned() ? std::optional(profile_path()) : std::nullopt;
    if (arguments.has("json")) {
        print(Json::object({{"ring", to_string(ring)},
                            {"strategy", name_of(pick.strategy)},
                            {"reason", pick.reason},
                            {"profile", profile},
                            {"strategies", Json::array(items)}})
                  .text());
    } else {
        print(fmt::format(
            "{}: {}\nprofile: {}\n\n{}", name_of(pick.strategy), pick.reason,
            printable(profile.value_or("built in; `ntru-ring tune` measures this machine")),
            laid_out(table)));
    }
    return success;
}

void save(const std::string& path, const std::string& text, const Arguments& arguments) {
    write_outputs({{path, SecretBytes(text.begin(), text.end())}}, overwrite_of(arguments));
}

Status tune(const Arguments& arguments) {
    const std::string path = arguments.has("output") ? arguments.get("output") : profile_path();
    if (path.empty())
        throw Error("there is no place for a profile\n  set NTRU_PROFILE, or give -o FILE");
    std::error_code left_to_check_paths;
    if (!arguments.has("output")) {
        std::filesystem::create_directories(std::filesystem::path(path).parent_path(),
                                            left_to_check_paths);
    }
    check_paths(arguments, {path}, {});
    save(path, with_progress("measuring", tune_planner), arguments);
    if (path == "-") return success;
    tell("saved " + printable(path) +
         (path == profile_path() ? "" : "\n  set NTRU_PROFILE to that path to use it"));
    return success;
}

Plot crossover_plot(const Arguments& arguments, const NTL::ZZ& q, long max_n) {
    BenchmarkRandom random;
    std::map<Strategy, std::vector<Series::Point>> points;
    for (long n = 2; n <= max_n; n *= 2) {
        const Ring ring = named_ring(arguments, n, q);
        const Poly a = ring.uniform(random);
        for (const auto [strategy, seconds] :
             time_strategies(a, ring.uniform(random), milliseconds(6))) {
            points[strategy].push_back(
                {static_cast<double>(n), seconds * 1e9 / static_cast<double>(n)});
        }
    }
    points.erase(Strategy::sparse);  // On dense operands it is one more schoolbook.
    const std::string size =
        NumBits(q) > 32 ? fmt::format("q of {} bits", NumBits(q)) : "q = " + decimal(q);
    Plot plot{(arguments.has("ring") ? arguments.get("ring") : "cyclic") + ", " + size,
              {"n", true},
              {"nanoseconds per coefficient", true}};
    for (const auto& [strategy, line] : points) {
        if (strategy != Strategy::automatic)
            plot.series.push_back({std::string(name_of(strategy)), line});
    }
    plot.series.push_back({"the planner", points[Strategy::automatic], Series::Style::scatter});
    return plot;
}

Status crossovers(const Arguments& arguments) {
    const std::string path = arguments.has("output") ? arguments.get("output") : "-";
    require_ending("-o", path, "svg");
    const auto max_n = static_cast<long>(arguments.number("max-n", 2, 1 << 20).value_or(8192));
    std::vector<NTL::ZZ> moduli;
    for (const std::string& text : arguments.all("q")) moduli.push_back(parse_integer(text, "-q"));
    if (moduli.empty())
        moduli = {ntt_friendly_prime(14), ntt_friendly_prime(50), ntt_friendly_prime(1000)};
    for (const NTL::ZZ& q : moduli) named_ring(arguments, max_n, q);  // Refuses before any work.
    check_paths(arguments, {path}, {});

    std::vector<Plot> plots;
    plots.reserve(moduli.size());
    for (const NTL::ZZ& q : moduli) {
        plots.push_back(
            with_progress("measuring", [&] { return crossover_plot(arguments, q, max_n); }));
    }
    save(path, to_svg(plots), arguments);
    return success;
}

}  // namespace

Command plan_command() {
    return {"plan",
            "--ring KIND -n N -q Q [A B]",
            "Say which strategy would multiply, and why; the operands are uniform unless given",
            "--ring prime -n 761 -q 4591 --measure",
            ring_options({{"measure", "", "time every strategy too"},
                          {"prepared", "", "plan for repeated products with A"},
                          json_option()}),
            explain,
            {"A", "B"}};
}

Command tune_command() {
    return {"tune",
            "[-o FILE]",
            "Measure this machine, and save a profile for the planner",
            "--force",
            {{"output,o", "FILE", "instead of $NTRU_PROFILE or ~/.config/ntru/ring-profile"},
             force_option()},
            tune};
}

Command crossovers_command() {
    return {"crossovers",
            "[--ring KIND] [-q Q...] [-o FILE]",
            "Plot each strategy's time against n, as SVG",
            "--ring negacyclic -q 12289 2^127-1 -o crossovers.svg",
            {ring_options({}).front(),
             {"q,q", "Q...", "a plot for each; by default primes of 14, 50 and 1000 bits"},
             {"max-n", "N", "the largest degree (8192)"},
             {"output,o", "FILE", "instead of standard output"},
             force_option()},
            crossovers};
}

}  // namespace ntru::app
