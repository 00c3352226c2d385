#include <benchmark/benchmark.h>

#include "common/timing.hpp"
#include "ntru-compare/contenders/contender.hpp"
#include "ntru-compare/instruments/workload.hpp"
#include "suites.hpp"

namespace ntru::bench {
namespace {

// The contender is made only if its case runs, since loading a peer tries a whole exchange.
void add_case(const std::string& prefix, std::string_view operation,
              const std::function<app::Contender()>& make) {
    const std::string name = prefix + std::string{operation};
    benchmark::RegisterBenchmark(name.c_str(), [make, operation](benchmark::State& state) {
        app::BenchmarkRandom random;
        const app::Workload workload{make(), random};
        const auto call = workload.operation(operation, random);
        while (state.KeepRunning()) call();
    })->Unit(benchmark::kMicrosecond);
}

}  // namespace

void register_peers(const std::vector<Choice>& choices, const std::string& folder) {
    for (const Choice& choice : choices) {
        for (const std::string& path : app::peer_paths(folder, choice.set)) {
            const std::string prefix =
                "peer/" + choice.set.name() + "/" + app::peer_name(path) + "/";
            for (const std::string_view operation : app::plain_operations(choice.set.signs())) {
                add_case(prefix, operation,
                         [path, set = choice.set] { return app::load_peer(path, set); });
            }
        }
    }
}

void register_signers(const std::vector<Choice>& choices) {
    for (const Choice& choice : choices) {
        if (!choice.set.signs()) continue;
        for (const app::Contender& engine : app::engines_for(choice.set)) {
            for (const char* operation : {"keygen", "sign", "prepared_sign", "verify"}) {
                add_case("sign/" + choice.set.name() + "/" + engine.name + "/", operation,
                         [engine] { return engine; });
            }
        }
    }
}

}  // namespace ntru::bench
