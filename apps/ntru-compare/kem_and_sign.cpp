// ntru-compare kem and sign: who takes part, and what is printed.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "commands.hpp"
#include "common/levels.hpp"
#include "common/set_options.hpp"
#include "ntru-compare/contenders/rivals.hpp"
#include "ntru-compare/instruments/set_measurements.hpp"
#include "ntru-compare/reports/sections.hpp"

namespace ntru::app {
namespace {

bool is_left_out(const Arguments& arguments, const std::string& name) {
    return std::ranges::count(arguments.all("without"), name) > 0;
}

SetResult with_sizes(SetResult about, const Sizes& sizes) {
    about.bytes = {{"public_key", sizes.public_key}, {"secret_key", sizes.secret_key}};
    if (sizes.signature > 0) {
        about.bytes.emplace_back("signature", sizes.signature);
    } else {
        about.bytes.insert(about.bytes.end(), {{"ciphertext", sizes.ciphertext},
                                               {"shared_secret", sizes.shared_secret}});
    }
    return about;
}

// Results are keyed by name, and the summary takes these names at their word.
std::string unused_name(const std::string& wanted, const Heat& heat) {
    std::vector<std::string> taken{"fast", "portable",     "ntl",   "reference-c",
                                   "avx2", "sntrup-crate", "fn-dsa"};
    for (const Contender& ours : heat.ours) taken.push_back(ours.name);
    for (const Contender& peer : heat.peers) taken.push_back(peer.name);
    std::string name = wanted;
    for (int i = 2; std::ranges::count(taken, name) > 0; ++i)
        name = fmt::format("{}-{}", wanted, i);
    return name;
}

Heat heat_of(const ParameterSet& set, const Arguments& arguments) {
    warn_about(set);
    Heat heat{
        with_sizes({set.name(), set.family(), set.to_string(), label_names(set)}, set.sizes()),
        engines_for(set)};
    for (const Label& label : set.labels()) {
        const std::string before = heat.about.note ? *heat.about.note + " " : "";
        heat.about.note = fmt::format("{}{}: {}.", before, label.name, label.reason);
    }
    std::erase_if(heat.ours, [&](const auto& ours) { return is_left_out(arguments, ours.name); });
    for (const Kem& kem : under_each_strategy(set, arguments)) {
        heat.ours.push_back(strategy_contender(kem));
    }
    if (heat.ours.empty()) {
        throw Error(fmt::format("--without leaves no engine for {}\n  keep one", set.name()));
    }
    for (const std::string& path : peer_paths(peer_folder(arguments), set)) {
        const std::string name = peer_name(path);
        if (is_left_out(arguments, name)) continue;
        Contender peer = load_peer(path, set);
        if (name == "fast" || name == "portable" || name.starts_with("ntl"))
            peer.name = unused_name(name, heat);
        heat.peers.push_back(peer);
    }
    for (const std::string& path : arguments.all("peer")) {
        Contender peer = load_peer(path, set);
        peer.name = unused_name(peer.name, heat);
        heat.peers.push_back(peer);
    }
    return heat;
}

std::vector<Heat> heats_of(const Arguments& arguments, bool signing) {
    require_known(
        arguments, "without",
        {"fast", "portable", "ntl", "reference-c", "avx2", "sntrup-crate", "openssl", "RSA-2048",
         "X25519", "P-256", "ML-KEM-768", "fn-dsa", "ECDSA-P-256", "Ed25519"});
    if (arguments.has("peer") && !arguments.has("params")) {
        throw Error("--peer needs the set that the library implements\n  add -p SET");
    }
    std::vector<ParameterSet> sets = chosen_sets(arguments, signing);
    for (const ParameterSet& set : sets) {
        if (set.signs() == signing) continue;
        throw Error(fmt::format("{} is a set for {}\n  compare it with `ntru-compare {}`",
                                set.name(), signing ? "key encapsulation" : "signatures",
                                signing ? "kem" : "sign"));
    }
    // A key of NTRUSign takes seconds, so the historic signatures run only when they are named.
    if (!arguments.has("params") && (signing || is_left_out(arguments, "ntl"))) {
        std::erase_if(sets, [](const auto& set) { return why_not_fast(set).has_value(); });
    }

    std::vector<Heat> heats;
    heats.reserve(sets.size());
    for (const ParameterSet& set : sets) heats.push_back(heat_of(set, arguments));
    if (std::ranges::all_of(heats, [](const Heat& heat) { return heat.peers.empty(); })) {
        tell(
            "note: no peer was found, so our engines run alone\n"
            "  bench/peers/build makes peers for the built-in sets, and --peer adds your own");
    }
    if (is_left_out(arguments, "openssl")) return heats;
    for (Contender baseline : baselines(signing)) {
        const std::string name = std::exchange(baseline.name, "openssl");
        if (is_left_out(arguments, name)) continue;
        heats.push_back(
            {with_sizes({name, "baseline", name, ""}, baseline.sizes()), {baseline}, {}, true});
    }
    return heats;
}

// A set that overruns takes from those after it, so the large ones go first. The baselines are
// outside the budget, since RSA's keys alone would use up a small one.
void time_heats(const std::vector<Heat>& heats, Seconds budget, Run& run) {
    double races_left = 0;
    for (const Heat& heat : heats) {
        if (!heat.is_baseline) races_left += static_cast<double>(race_count(heat));
    }
    for (std::size_t i = heats.size(); i-- > 0;) {
        const Progress progress{"timing " + heats[i].about.name};
        if (heats[i].is_baseline) {
            time_heat(heats[i], Seconds{0.2}, run.sets[i]);
            continue;
        }
        const auto races = static_cast<double>(race_count(heats[i]));
        const auto start = std::chrono::steady_clock::now();
        time_heat(heats[i], budget * races / races_left, run.sets[i]);
        budget -= std::chrono::steady_clock::now() - start;
        races_left -= races;
    }
}

Status compare(const Arguments& arguments, bool signing) {
    const auto tables = chosen_tables(arguments, usual_tables());
    const auto exchanges =
        arguments.number(signing ? "signatures" : "exchanges", 1, 1'000'000'000).value_or(1000);
    const auto seconds = arguments.number("seconds", 0, 3600);
    const std::chrono::seconds patience{arguments.number("patience", 1, 86'400).value_or(600)};
    const std::vector<Rival> rivals = chosen_rivals(arguments, signing);
    Run run = begin_run(signing ? "sign" : "kem", arguments);
    const std::vector<Heat> heats = heats_of(arguments, signing);

    Status status = success;
    for (const Heat& heat : heats) {
        const Progress progress{"checking the peers of " + heat.about.name};
        run.sets.push_back(check_heat(heat, exchanges));
        for (const std::string& failure : failures_of(run.sets.back())) {
            tell(failure + "\n  check that it implements this set, in the same version");
            status = check_failed;
        }
    }
    const auto sets = std::ranges::count(heats, false, &Heat::is_baseline);
    const auto budget = static_cast<double>(
        seconds.value_or(std::min<std::int64_t>((signing ? 12 : 4) * sets, 80)));
    BoardWatch board;
    if (budget > 0) time_heats(heats, Seconds{budget}, run);
    for (const Rival& rival : rivals) {
        const Progress progress{"running " + rival.about.name};
        run.sets.push_back(run_rival(rival, budget > 0, patience));
        for (const std::string& failure : failures_of(run.sets.back())) {
            tell(failure + "\n  mend that, or name the other rivals in --rivals");
            status = check_failed;
        }
    }
    finish_run(run, board, tables, arguments);
    return status;
}

Option rivals_option() {
    return {"rivals", "NAME...",
            "schemes that we do not implement, such as McEliece or XMSS; or all"};
}

Option patience_option() {
    return {"patience", "N", "seconds after which a rival is stopped (600)"};
}

}  // namespace

Command compare_kem_command() {
    return {
        "kem",
        "[-p SET...] [--peer LIB.so...]",
        "Check that peers interoperate with our engines, then race them",
        "-p sntrup761 ntruhrss701 --out results.json",
        with_run_options(
            {{"params,p", "SET...",
              "names, files or one-line forms; by default every built-in set"},
             level_option(),
             {"peer", "LIB.so...", "libraries of your own with NIST's crypto_kem_* API"},
             {"peers", "FOLDER", "where SET/NAME.so are (build/peers/lib)"},
             {"without", "NAME...", "contenders to leave out, such as ntl, reference-c or openssl"},
             strategies_option(),
             {"exchanges", "N", "how many to check with each peer, each way (1000)"},
             {"seconds", "N", "for timing all the sets (4 a set, at most 80); 0 only checks"},
             rivals_option(),
             patience_option(),
             tables_option("all but sizes, statistics, confidence and resources")}),
        [](const Arguments& arguments) { return compare(arguments, false); }};
}

Command compare_sign_command() {
    return {"sign",
            "[-p SET...] [--peer LIB.so...]",
            "The same for signatures, beside RSA and ECDSA",
            "-p falcon512 --out signatures.json",
            with_run_options(
                {{"params,p", "SET...",
                  "names, files or one-line forms; by default Falcon's built-in sets"},
                 level_option(),
                 {"peer", "LIB.so...", "libraries of your own with PQClean's crypto_sign_* API"},
                 {"peers", "FOLDER", "where SET/NAME.so are (build/peers/lib)"},
                 {"without", "NAME...", "contenders to leave out, such as reference-c or openssl"},
                 {"signatures", "N", "how many to check with each peer, each way (1000)"},
                 {"seconds", "N", "for timing all the sets (12 a set, at most 80); 0 only checks"},
                 rivals_option(),
                 patience_option(),
                 tables_option("all but sizes, statistics, confidence and resources")}),
            [](const Arguments& arguments) { return compare(arguments, true); }};
}

}  // namespace ntru::app
