// ntru-compare tls: which handshakes are timed, and what is printed.
#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/levels.hpp"
#include "common/set_options.hpp"
#include "ntru-compare/instruments/handshakes.hpp"
#include "ntru-compare/instruments/statistics.hpp"
#include "openssl-provider/start.hpp"

namespace ntru::app {
namespace {

struct Choice {
    std::string varies;
    std::string group;
    Credential credential;
};

struct Entrants {
    std::vector<std::string> groups;
    std::vector<Credential> credentials;
    std::vector<ParameterSet> own_sets;
};

Entrants entrants_of(const Arguments& arguments) {
    const std::vector<ParameterSet> built_in = provider::built_in_sets();
    std::vector<ParameterSet> sets;
    for (const std::string& text : arguments.all("params")) sets.push_back(resolve_set(text));
    sets = of_chosen_level(sets.empty() ? built_in : sets, arguments);

    Entrants entrants;
    for (const ParameterSet& set : sets) {
        if (&set != &*std::ranges::find(sets, set)) continue;
        const auto twin = std::ranges::find(built_in, set);
        const std::string& name = twin != built_in.end() ? twin->name() : set.name();
        if (twin == built_in.end()) {
            provider::require_fit_for_group(set);
            entrants.own_sets.push_back(set);
        }
        if (set.signs()) {
            entrants.credentials.push_back({name, name, "", name});
        } else {
            entrants.groups.insert(entrants.groups.end(), {name, "x25519_" + name});
        }
    }
    if (!entrants.credentials.empty() && !TlsBench::takes_our_signatures()) {
        const std::string problem =
            "Falcon in TLS needs OpenSSL 3.2 or later\n"
            "  put a newer one's lib folder in LD_LIBRARY_PATH";
        if (arguments.has("params")) throw Error(problem);
        tell("note: leaving out Falcon, since " + problem);
        entrants.credentials.clear();
    }
    return entrants;
}

// Each series changes one thing from X25519 with a P-256 certificate.
std::vector<Choice> choices_of(const Entrants& ours) {
    const Credential usual{"P-256", "EC", "P-256", "ecdsa_secp256r1_sha256"};
    std::vector<Choice> choices;
    for (const char* group : {"X25519", "P-256", "P-384", "P-521"}) {
        choices.push_back({"group", group, usual});
    }
    for (const std::string& group : ours.groups) choices.push_back({"group", group, usual});

    std::vector<Credential> credentials{{"RSA-2048", "RSA", "", "rsa_pss_rsae_sha256:RSA+SHA256"},
                                        {"P-384", "EC", "P-384", "ecdsa_secp384r1_sha384"},
                                        {"P-521", "EC", "P-521", "ecdsa_secp521r1_sha512"}};
    credentials.insert(credentials.end(), ours.credentials.begin(), ours.credentials.end());
    for (const Credential& credential : credentials) {
        choices.push_back({"certificate", "X25519", credential});
    }
    for (const Credential& credential : ours.credentials) {
        if (!ours.groups.empty()) choices.push_back({"both", ours.groups.front(), credential});
    }
    return choices;
}

SetResult result_of(const Choice& choice, const std::vector<Handshake>& handshakes) {
    std::vector<double> times;
    Handshake total;
    for (const Handshake& handshake : handshakes) {
        times.push_back(handshake.microseconds);
        total.client_sent += handshake.client_sent;
        total.server_sent += handshake.server_sent;
    }
    const auto mean = [&](std::uint64_t sum) { return (sum + times.size() / 2) / times.size(); };
    return {choice.group + " + " + choice.credential.name,
            choice.varies,
            fmt::format("group={} certificate={}", choice.group, choice.credential.name),
            "",
            {{"client_sent", mean(total.client_sent)},
             {"server_sent", mean(total.server_sent)},
             {"certificate", handshakes.front().certificate}},
            {{"openssl", "", "baseline", {}, {{"handshake", distribution_of(times)}}}}};
}

Status compare_tls(const Arguments& arguments) {
    const auto count = arguments.number("handshakes", 2, 100'000).value_or(1000);
    Run run = begin_run("tls", arguments);
    const Entrants entrants = entrants_of(arguments);
    const std::vector<Choice> choices = choices_of(entrants);

    TlsBench bench{entrants.own_sets};
    std::vector<std::function<Handshake()>> shakers;
    shakers.reserve(choices.size());
    for (const Choice& choice : choices)
        shakers.push_back(bench.prepare(choice.group, choice.credential));

    BoardWatch board;
    // The choices take turns, so that whatever slows the machine slows them all. Each turn's first
    // handshake only warms the caches.
    constexpr std::int64_t turn = 20;
    std::vector<std::vector<Handshake>> handshakes(choices.size());
    for (std::int64_t done = 0; done < count; done += turn) {
        show_progress(fmt::format("{} of {} handshakes for each choice", done, count));
        for (std::size_t i = 0; i < choices.size(); ++i) {
            shakers[i]();
            for (auto k = done; k < std::min(done + turn, count); ++k)
                handshakes[i].push_back(shakers[i]());
        }
    }
    show_progress("");
    for (std::size_t i = 0; i < choices.size(); ++i) {
        run.sets.push_back(result_of(choices[i], handshakes[i]));
    }
    finish_run(run, board, {"machine", "handshakes"}, arguments);
    return success;
}

}  // namespace

Command compare_tls_command() {
    return {"tls",
            "[-p SET...] [--handshakes N]",
            "Time TLS 1.3 handshakes on loopback, beside RSA and the elliptic curves",
            "-p sntrup761 ntruhrss701 --out tls.json",
            with_run_options({{"params,p", "SET...",
                               "KEMs and Falcon sets; by default all that the provider has"},
                              level_option(),
                              {"handshakes", "N", "how many to time for each choice (1000)"}}),
            compare_tls};
}

}  // namespace ntru::app
