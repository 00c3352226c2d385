#include <fmt/format.h>

#include <filesystem>

#include "common/back_ends.hpp"
#include "common/set_options.hpp"
#include "common/timing.hpp"
#include "ntru/benchmark.hpp"
#include "suites.hpp"

namespace ntru::bench {
namespace {

/// The file of a built-in set, in an installation or beside a build in the checkout.
std::optional<std::string> built_in_file(const ParameterSet& set) {
    std::error_code error;
    const auto programs = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    for (const char* folder : {"../share/ntru/params", "../../../params"}) {
        const auto file = programs / folder / (set.name() + ".toml");
        if (set.is_published() && std::filesystem::exists(file, error)) return file.string();
    }
    return std::nullopt;
}

void register_building(const std::string& name, const std::string& source) {
    benchmark::RegisterBenchmark(name.c_str(), [source](benchmark::State& state) {
        for (auto _ : state) {
            benchmark::DoNotOptimize(Kem{ParameterSet::resolve(source), Engine::automatic});
        }
    })->Unit(benchmark::kMicrosecond);
}

}  // namespace

void register_kems(const std::vector<Choice>& choices, const app::Arguments& arguments) {
    const auto random = std::make_shared<app::BenchmarkRandom>();
    for (const auto& [set, source] : choices) {
        if (set.signs()) continue;
        const std::string& name = set.name();
        register_benchmarks("kem/" + name + "/ntl", Kem{set, Engine::reference}, random);
        for (const Kem& kem : app::under_each_strategy(set, arguments)) {
            register_benchmarks(fmt::format("kem/{}/ntl-{}", name, name_of(kem.strategy().value())),
                                kem, random);
        }
        for (const Kem& kem : app::on_each_back_end<Kem>(set)) {
            register_benchmarks("kem/" + name + "/" + std::string(kem.isa()), kem, random);
        }
        // A pipe cannot be read twice, so it is timed by its one-line form.
        std::error_code error;
        const bool is_file = std::filesystem::is_regular_file(source, error);
        register_building("build/" + name + "/name", source == name ? source : set.to_string());
        if (const auto file = is_file ? source : built_in_file(set)) {
            register_building("build/" + name + "/file", *file);
        }
    }
}

}  // namespace ntru::bench
