#include "common/set_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/console.hpp"
#include "common/levels.hpp"
#include "ntru/key_files.hpp"

namespace ntru::app {
namespace {

Engine engine_of(const Arguments& arguments) {
    constexpr std::array engines{Engine::automatic, Engine::fast, Engine::reference};
    return engines.at(arguments.choice("engine", {"auto", "fast", "ntl"}));
}

std::optional<BackEnd> back_end_of(const Arguments& arguments) {
    if (!arguments.has("back-end")) return std::nullopt;
    if (engine_of(arguments) == Engine::reference || arguments.has("strategy")) {
        throw Error(
            "--back-end is for the fast engine\n  remove it, or --engine ntl and --strategy");
    }
    return back_end_named(arguments.get("back-end"));
}

void warn_about_fallback(const ParameterSet& set) {
    tell(
        fmt::format("warning: using the NTL engine, which is not constant time\n"
                    "  the fast engine does not cover {}: {}",
                    set.name(), why_not_fast(set).value_or("")));
}

template <typename Scheme>
Json::Members json_with_engine(const Scheme& scheme) {
    Json::Members members = json_of(scheme.set());
    members.emplace_back("engine", name_of(scheme.engine()));
    members.emplace_back("isa", scheme.isa().empty() ? Json() : Json(scheme.isa()));
    return members;
}

}  // namespace

Option params_option() {
    return {"params,p", "SET", "a built-in name, a parameter file, or \"ntru-hps n=557 q=2048\""};
}

Option engine_option() {
    return {"engine", "NAME", "auto (the default), fast, or ntl, which is not constant time"};
}

Option back_end_option() {
    return {"back-end", "NAME",
            "the fast engine's instructions: portable, avx2 or neon; by default NTRU_ISA, or the "
            "fastest"};
}

Option strategy_option() {
    std::string names = "auto, planned";
    for (const Strategy strategy : all_strategies())
        names += fmt::format(", {}", name_of(strategy));
    return {"strategy", "NAME", "how NTL's rings multiply: " + names};
}

Option seed_option() {
    return {"seed", "HEX", "up to 48 bytes that make the run repeatable; for experiments only"};
}

ParameterSet resolve_set(const std::string& text) {
    const Progress progress{"checking the parameters"};
    return ParameterSet::resolve(text);
}

std::optional<ParameterSet> optional_set(const Arguments& arguments) {
    if (!arguments.has("params")) return std::nullopt;
    return resolve_set(arguments.get("params"));
}

std::vector<ParameterSet> built_in_sets(bool signing) {
    std::vector<ParameterSet> sets = ParameterSet::catalogue();
    std::erase_if(sets, [&](const ParameterSet& set) { return set.signs() != signing; });
    return sets;
}

std::vector<ParameterSet> chosen_sets(const Arguments& arguments, bool signing) {
    std::vector<ParameterSet> sets;
    for (const std::string& text : arguments.all("params")) sets.push_back(resolve_set(text));
    return of_chosen_level(sets.empty() ? built_in_sets(signing) : sets, arguments);
}

void warn_about(const ParameterSet& set) {
    for (const Label& label : set.labels()) {
        tell(fmt::format("warning: {} is labelled {}: {}", set.name(), label.name, label.reason));
    }
    for (const ParameterSet& built_in : ParameterSet::catalogue()) {
        if (built_in.name() == set.name() && built_in != set) {
            tell(fmt::format("note: this {} is {}, not the built-in set of that name", set.name(),
                             set.to_string()));
        }
    }
}

std::vector<std::string> warnings_beside_labels(const Estimate& estimate, const ParameterSet& set) {
    std::vector<std::string> warnings = estimate.warnings;
    for (const Label& label : set.labels()) {
        std::erase_if(warnings,
                      [&](const std::string& text) { return text.ends_with(label.reason); });
    }
    return warnings;
}

Kem make_kem(const ParameterSet& set, const Arguments& arguments) {
    const Engine engine = engine_of(arguments);
    const bool pinned = arguments.has("strategy");
    if (pinned && engine == Engine::fast) {
        throw Error("--strategy is for the NTL engine\n  remove it, or use --engine ntl");
    }
    const std::optional<BackEnd> back_end = back_end_of(arguments);
    const Kem kem = back_end ? Kem{set, *back_end}
                    : pinned ? Kem{set, strategy_named(arguments.get("strategy"))}
                             : Kem{set, engine};
    warn_about(set);
    if (engine == Engine::automatic && pinned) {
        tell("warning: --strategy selects the NTL engine, which is not constant time");
    } else if (engine == Engine::automatic && kem.engine() != Engine::fast) {
        warn_about_fallback(set);
    }
    return kem;
}

Signer make_signer(const ParameterSet& set, const Arguments& arguments) {
    const Engine engine = engine_of(arguments);
    const std::optional<BackEnd> back_end = back_end_of(arguments);
    const Signer signer = back_end ? Signer{set, *back_end} : Signer{set, engine};
    warn_about(set);
    if (engine == Engine::automatic && signer.engine() != Engine::fast) warn_about_fallback(set);
    return signer;
}

Option strategies_option() {
    return {"strategy", "NAME...",
            "also run the NTL engine with each of these, such as karatsuba or fft; or all"};
}

std::vector<Kem> under_each_strategy(const ParameterSet& set, const Arguments& arguments) {
    std::vector<Strategy> named;
    bool wants_all = false;
    for (const std::string& name : arguments.all("strategy")) {
        if (name == "all") {
            wants_all = true;
        } else if (std::ranges::count(named, strategy_named(name)) == 0) {
            named.push_back(strategy_named(name));
        }
    }
    std::vector<Strategy> strategies = named;
    for (const Strategy strategy : wants_all ? all_strategies() : std::vector<Strategy>{}) {
        if (std::ranges::count(named, strategy) == 0) strategies.push_back(strategy);
    }
    std::vector<Kem> kems;
    for (const Strategy strategy : strategies) {
        try {
            kems.emplace_back(set, strategy);
        } catch (const Error&) {
            if (std::ranges::count(named, strategy) == 0) continue;
            tell(fmt::format("note: leaving out the strategy {}, which does not apply to {}",
                             name_of(strategy), set.name()));
        }
    }
    return kems;
}

SecretBytes seed_of(const Arguments& arguments) {
    if (!arguments.has("seed")) return {};
    SecretBytes seed = from_hex(arguments.get("seed")).value_or(SecretBytes{});
    const std::size_t size = seed.size();
    if (size == 0 || size > SeededRandom::seed_size) {
        throw Error(
            "--seed cannot be read\n  give 1 to 48 bytes as pairs of hex digits, such as 2a");
    }
    // A short seed ends in its length, so that 01 and 0100 differ.
    seed.resize(SeededRandom::seed_size);
    if (size < seed.size()) seed.back() = static_cast<std::uint8_t>(size);
    return seed;
}

std::unique_ptr<RandomSource> make_random(const Arguments& arguments) {
    if (!arguments.has("seed")) return std::make_unique<SystemRandom>();
    return std::make_unique<SeededRandom>(seed_of(arguments));
}

std::string label_names(const ParameterSet& set) {
    std::string names;
    for (const Label& label : set.labels()) names += (names.empty() ? "" : ", ") + label.name;
    return names;
}

std::string security_text(const Estimate& estimate) {
    return fmt::format("{} bits classical, {} quantum (core-SVP estimate){}",
                       static_cast<int>(estimate.classical_bits),
                       static_cast<int>(estimate.quantum_bits), estimate.toy ? ": a toy" : "");
}

std::string engine_text(const Kem& kem) {
    if (const auto strategy = kem.strategy(); strategy && strategy != Strategy::planned) {
        return fmt::format("ntl ({}), not constant time", name_of(*strategy));
    }
    return kem.engine() == Engine::fast
               ? fmt::format("fast ({}), constant time", kem.isa())
               : fmt::format("{}, not constant time", name_of(kem.engine()));
}

Json::Members json_of(const ParameterSet& set) {
    std::vector<Json> labels;
    for (const Label& label : set.labels()) labels.emplace_back(label.name);
    const Sizes& sizes = set.sizes();
    return {{"set", set.name()},
            {"family", set.family()},
            {"parameters", set.to_string()},
            {"ring", set.ring()},
            {"published", set.is_published()},
            {"nist_level", set.nist_level()},
            {"labels", Json::array(labels)},
            {"public_key_bytes", sizes.public_key},
            {"secret_key_bytes", sizes.secret_key},
            {set.signs() ? "signature_bytes" : "ciphertext_bytes", sent_bytes(set)},
            {set.signs() ? "longest_signature_bytes" : "shared_secret_bytes",
             set.signs() ? sizes.longest_signature : sizes.shared_secret}};
}

Json::Members json_of(const Signer& signer) { return json_with_engine(signer); }

Json::Members json_of(const Kem& kem) {
    Json::Members members = json_with_engine(kem);
    const auto strategy = kem.strategy();
    members.emplace_back("strategy", strategy ? Json(name_of(*strategy)) : Json());
    return members;
}

}  // namespace ntru::app
