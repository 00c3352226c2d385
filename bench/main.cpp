#include <benchmark/benchmark.h>

#include <map>

#include "common/console.hpp"
#include "common/levels.hpp"
#include "common/set_options.hpp"
#include "ntru-compare/contenders/contender.hpp"
#include "suites.hpp"

namespace {

using namespace ntru;

constexpr const char* usage =
    "[-p SET... | --level N] [--strategy NAME...] [--peers FOLDER] [--benchmark_filter=REGEX ...]";

void print_help() {
    app::print(std::string("Usage: ntru-bench ") + usage + R"(

Runs Google Benchmark on names, parameter files or one-line forms. --level takes the built-in sets
that claim a NIST level. Without either it takes every built-in set, and adds the sweeps; that
takes long, so filter it.

  kem/SET/ENGINE/OPERATION     keygen, encaps, decaps and exchange, with nearly free randomness
  kem/SET/ntl-NAME/OPERATION   the same on the NTL engine, for each --strategy NAME, or all
  sign/SET/ENGINE/OPERATION    keygen, sign, prepared_sign and verify
  peer/SET/NAME/OPERATION      the same for each SET/NAME.so in --peers (build/peers/lib)
  build/SET/HOW                making a Kem
  ring/SET/CASE                products and inversion in each set's ring, beside NTL and FLINT
  estimate/SET, failure/SET    the security estimate and the failure rate
  search/FAMILY/COUNT          sweep: the best trade-offs from 128 bits up to degree 1300
  mul/STRATEGY/MODULUS/BITS/N  sweep: each strategy, with a complexity fit
  inverse/Q/N                  sweep: inversion
  planner/grid                 sweep: the planner's pick against the best strategy and NTL

Example: ntru-bench -p sntrup761 "ntru-hps n=557 q=2048" --benchmark_filter=exchange

)");
    benchmark::PrintDefaultHelp();
}

// A case's name has no room for labels, so the report's heading lists them.
void list_labels(const std::vector<bench::Choice>& choices) {
    std::map<std::string, std::string> sets;
    for (const bench::Choice& choice : choices) {
        for (const Label& label : choice.set.labels()) sets[label.name] += " " + choice.set.name();
    }
    for (const auto& [label, names] : sets) benchmark::AddCustomContext(label, names.substr(1));
}

}  // namespace

int main(int argc, char** argv) try {
    app::speak_as("ntru-bench");
    benchmark::Initialize(&argc, argv, print_help);
    const app::Command command{"ntru-bench",
                               usage,
                               "",
                               "",
                               {{"params,p", "SET...", ""},
                                app::level_option(),
                                app::strategies_option(),
                                {"peers", "FOLDER", ""},
                                {"version", "", ""}},
                               nullptr};
    const app::Arguments arguments(command, {argv + 1, argv + argc});
    if (arguments.has("help")) return print_help(), app::success;
    if (arguments.has("version")) return app::print("ntru-bench " NTRU_VERSION "\n"), app::success;

    std::vector<bench::Choice> choices;
    for (const std::string& text : arguments.all("params")) {
        choices.push_back({app::resolve_set(text), text});
        app::warn_about(choices.back().set);
    }
    const auto built_in = app::of_chosen_level(ParameterSet::catalogue(), arguments);
    if (!arguments.has("params")) {
        for (const ParameterSet& set : built_in) choices.push_back({set, set.name()});
    }
    list_labels(choices);
    bench::register_kems(choices, arguments);
    bench::register_signers(choices);
    bench::register_peers(choices, app::peer_folder(arguments));
    bench::register_rings(choices);
    bench::register_analyses(choices);
    if (!arguments.has("params") && !arguments.has("level")) {
        bench::register_searches();
        bench::register_gaussians();
        bench::register_sweeps();
    }
    return benchmark::RunSpecifiedBenchmarks() > 0 ? app::success : app::bad_input;
} catch (const app::ReaderLeft&) {
    return app::bad_input;
} catch (const std::exception& error) {
    app::tell(error.what());
    return app::bad_input;
}
