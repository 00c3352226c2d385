// The commands that run whole exchanges and time them.
#include <fmt/format.h>

#include "commands.hpp"
#include "common/levels.hpp"
#include "common/speed_report.hpp"

namespace ntru::app {
namespace {

using std::chrono::milliseconds;

// From bytes to bytes: each call starts from the encoded key, with nothing prepared.
Timings time_operations(const Kem& kem, RandomSource& random, milliseconds budget) {
    const Progress progress{"timing " + kem.set().name()};
    const ParameterSet& set = kem.set();
    const KeyPair keys = kem.generate_keys(random);
    const Ciphertext ciphertext = kem.encapsulate(keys.public_key, random).ciphertext;
    const auto encaps = [&] { kem.encapsulate({set, keys.public_key.bytes()}, random); };
    const auto decaps = [&] {
        kem.decapsulate({set, keys.secret_key.bytes()}, {set, ciphertext.bytes()});
    };
    return {{"keygen", measure([&] { kem.generate_keys(random); }, budget)},
            {"encaps", measure(encaps, budget)},
            {"decaps", measure(decaps, budget)}};
}

Status demo(const Arguments& arguments) {
    for (const char* option : {"trace", "f", "g", "r", "m", "e"}) {
        if (arguments.has(option)) return trace(arguments);
    }
    const auto random = make_random(arguments);
    const Kem kem = make_kem(chosen_set(arguments), arguments);
    const ParameterSet& set = kem.set();

    const KeyPair keys =
        with_progress("generating keys", [&] { return kem.generate_keys(*random); });
    const Encapsulation sent = kem.encapsulate(keys.public_key, *random);
    const SharedSecret received = kem.decapsulate(keys.secret_key, sent.ciphertext);
    const bool agree = received == sent.secret;

    // The first calls ran cold, so they say little about speed.
    SystemRandom system;
    const Timings timings = time_operations(kem, system, milliseconds{10});

    const auto hex = [](const SharedSecret& secret) {
        std::string digits;
        for (const std::uint8_t byte : secret.bytes()) digits += fmt::format("{:02x}", byte);
        return digits;
    };
    if (arguments.has("json")) {
        Json::Members members = with_timings(json_of(kem), timings);
        members.emplace_back("sent_secret", hex(sent.secret));
        members.emplace_back("received_secret", hex(received));
        members.emplace_back("secrets_agree", agree);
        print(Json::object(members).text());
    } else {
        Table about{{"set", set.name()},
                    {"parameters", set.to_string()},
                    {"ring", set.ring()},
                    {"engine", engine_text(kem)}};
        if (!set.labels().empty()) about.push_back({"labels", label_names(set)});
        const Sizes& sizes = set.sizes();
        const Table steps{{"step", "time (us)", "result"},
                          {"Alice generates keys", median_text(timings[0]),
                           fmt::format("public key {} bytes, secret key {} bytes", sizes.public_key,
                                       sizes.secret_key)},
                          {"Bob encapsulates", median_text(timings[1]),
                           fmt::format("ciphertext {} bytes", sizes.ciphertext)},
                          {"Alice decapsulates", median_text(timings[2]),
                           fmt::format("shared secret {} bytes", sizes.shared_secret)}};
        const Table secrets{{"Bob's secret", hex(sent.secret)}, {"Alice's secret", hex(received)}};
        print(fmt::format("{}\n{}\n{}{}\n", laid_out(about), laid_out(steps), laid_out(secrets),
                          agree ? "The secrets agree." : "The secrets differ: decryption failed."));
    }
    return agree ? success : check_failed;
}

Status speed(const Arguments& arguments) {
    SpeedReport report{arguments};
    const bool on_ntl =
        arguments.has("strategy") || arguments.all("engine") == std::vector<std::string>{"ntl"};
    std::vector<Kem> kems;
    for (const ParameterSet& set : chosen_sets(arguments, false)) {
        if (arguments.has("params") || on_ntl || !why_not_fast(set))
            kems.push_back(make_kem(set, arguments));
    }
    for (const Kem& kem : kems)
        report.add(kem, time_operations(kem, report.random(), report.budget()));
    print(report.text(arguments.has("json")));
    return success;
}

}  // namespace

Command demo_command() {
    return {"demo",
            "-p SET",
            "Exchange a key, and show the sizes and times",
            "-p sntrup761",
            {params_option(),
             family_option(),
             least_level_option(),
             engine_option(),
             back_end_option(),
             strategy_option(),
             seed_option(),
             json_option(),
             {"trace", "", "for ntru-textbook: show each step's polynomials instead"},
             {"f", "POLY", "trace with this secret f, such as \"x^2 - x + 1\", 1,-1,1 or @FILE"},
             {"g", "POLY", "trace with this secret g"},
             {"r", "POLY", "trace with this blinding r"},
             {"m", "POLY", "trace with this message"},
             {"e", "POLY", "trace only the decryption of this ciphertext, with --f"}},
            demo};
}

Command speed_command() {
    return {"speed",
            "[-p SET...]",
            "Time each operation",
            "-p ntruhps2048509 \"ntru-hps n=557 q=2048\"",
            {{"params,p", "SET...",
              "names, files or one-line forms; by default the engine's built-in sets"},
             level_option(),
             SpeedReport::random_option(),
             SpeedReport::budget_option(),
             engine_option(),
             back_end_option(),
             strategy_option(),
             json_option()},
            speed};
}

}  // namespace ntru::app
