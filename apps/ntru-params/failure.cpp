// The failure rate: computed, and measured on the real scheme.
#include <fmt/format.h>

#include <cmath>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/set_options.hpp"
#include "ntru/lab.hpp"

namespace ntru::app {
namespace {

Status failure(const Arguments& arguments) {
    const auto trials = arguments.number("trials", 1, 1'000'000'000'000);
    const auto random = make_random(arguments);
    const ParameterSet set = resolve_set(arguments.get("params"));
    if (trials && set.signs()) {
        throw Error(set.name() + " signs, so it has no exchanges to try\n  leave --trials out");
    }
    if (!trials) warn_about(set);
    const FailureRate computed = failure_rate(set);
    Json::Members members = json_of(set);
    members.insert(members.end(), {{"log2_failure", computed.log2}, {"method", computed.method}});
    Table table{{"set", set.name()},
                {"failure rate", rate_text(computed.log2)},
                {"method", computed.method}};

    if (trials) {
        const Kem kem = make_kem(set, arguments);
        const FailureTrials measured = with_progress(
            "running trials", [&] { return run_failure_trials(kem, *trials, *random); });
        const std::int64_t failures = measured.failures;
        const double rate = measured.rate();
        const auto [low, high] = measured.interval_95();
        members.insert(members.end(), {{"trials", *trials},
                                       {"failures", failures},
                                       {"measured_rate", rate},
                                       {"interval_95", Json::array({low, high})}});
        table.push_back({"measured", fmt::format("{:.3g}: {} of {} exchanges, each with a new key",
                                                 rate, failures, *trials)});
        table.push_back({"95% interval", fmt::format("{:.3g} to {:.3g} (Wilson)", low, high)});
    }
    print(arguments.has("json") ? Json::object(members).text() : laid_out(table));
    return success;
}

}  // namespace

std::string rate_text(std::optional<double> log2) {
    if (!log2) return "0";
    return *log2 > -13 ? fmt::format("{:.3g}", std::exp2(*log2)) : fmt::format("2^{:.1f}", *log2);
}

Command failure_command() {
    return {"failure",
            "-p SET [--trials N]",
            "Compute how often decryption fails, and measure it",
            "-p \"ntru-hps n=509 q=256 w=254 allow_failures=true\" --trials 2000",
            {params_option(),
             {"trials", "N", "also run this many exchanges, on all cores"},
             seed_option(),
             engine_option(),
             back_end_option(),
             json_option()},
            failure};
}

}  // namespace ntru::app
