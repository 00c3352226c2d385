#include "ntru/analysis.hpp"

#include <benchmark/benchmark.h>

#include "suites.hpp"

namespace ntru::bench {
namespace {

template <typename Work>
void add(const std::string& name, const Work& work) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [work](benchmark::State& state) {
                                     for (auto _ : state) benchmark::DoNotOptimize(work());
                                 })
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

}  // namespace

void register_analyses(const std::vector<Choice>& choices) {
    for (const Choice& choice : choices) {
        add("estimate/" + choice.set.name(), [set = choice.set] { return estimate(set); });
        add("failure/" + choice.set.name(), [set = choice.set] { return failure_rate(set); });
    }
}

void register_searches() {
    for (const std::string family : {"ntru-hps", "sntrup"}) {
        add("search/" + family + "/ten", [family] { return search({family}); });
        add("search/" + family + "/all",
            [family] { return search({.family = family, .count = SIZE_MAX}); });
    }
}

}  // namespace ntru::bench
