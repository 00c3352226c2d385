#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "common/timing.hpp"
#include "ntru/gaussian.hpp"
#include "suites.hpp"

namespace ntru::bench {

void register_gaussians() {
    // Those of BCNS15 and of BLISS-I.
    for (const double sigma : {3.19, 215.0}) {
        for (const GaussianMethod method : gaussian_methods) {
            const auto run = [sigma, method](benchmark::State& state) {
                const GaussianSampler sampler{sigma, method};
                app::BenchmarkRandom source;
                RandomBits bits{source};
                for (auto _ : state) benchmark::DoNotOptimize(sampler.sample(bits));
                state.counters["table_bytes"] = static_cast<double>(sampler.table_bytes());
                state.counters["random_bits"] = {static_cast<double>(bits.used()),
                                                 benchmark::Counter::kAvgIterations};
            };
            const std::string name = fmt::format("gaussian/{}/{}", name_of(method), sigma);
            benchmark::RegisterBenchmark(name.c_str(), run);
        }
    }
}

}  // namespace ntru::bench
