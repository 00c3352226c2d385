// ntru-sign, and its commands that are ntru-kem's with a Signer in place of the Kem.
#include "commands.hpp"
#include "common/info.hpp"
#include "common/key_commands.hpp"
#include "common/levels.hpp"
#include "common/program.hpp"
#include "common/speed_report.hpp"

namespace ntru::app {
namespace {

Status keygen_with_note(const Arguments& arguments) {
    const Status status = keygen<make_signer>(arguments);
    tell("note: key generation is not constant time, so run it where nobody can watch its timing");
    return status;
}

Command keygen_command() {
    return {"keygen",
            "-p SET --pk FILE --sk FILE",
            "Make a key pair (not in constant time)",
            "-p falcon512 --pk alice.pub --sk alice.key",
            keygen_options({engine_option(), back_end_option()}),
            keygen_with_note};
}

Command pubkey_command() {
    return {"pubkey",
            "--sk FILE --pk FILE",
            "Recover the public key from a secret key",
            "--sk alice.key --pk alice.pub",
            pubkey_options({engine_option(), back_end_option()}),
            pubkey<make_signer>};
}

Status kat(const Arguments& arguments) {
    check_paths(arguments, {}, arguments.all("check"));
    const Signer signer = make_signer(resolve_set(arguments.get("params")), arguments);
    if (!arguments.has("check")) {
        // The messages grow, so many more would not fit a file that --check reads.
        KnownSignatures answers{signer, seed_of(arguments)};
        return print_records(arguments, signer.set(), 800, [&] { return answers.next_record(); });
    }
    return check_records(
        arguments, signer.set(), json_of(signer),
        [&](const std::string& path) { return diagnose_known_answers(signer, path); },
        [](const KnownAnswerReport& report) -> std::string {
            return report.dialects.empty() ? "by verifying"
                                           : "by signing again with each secret key, and verifying";
        });
}

Command kat_command() {
    return {"kat",
            "-p SET [--count N] [--seed HEX] | -p SET --check FILE",
            "Print known answers in NIST's format, or check a file of them",
            "-p falcon512 --count 10",
            {params_option(),
             {"count", "N", "how many records (100)"},
             {"seed", "HEX", "what the records' seeds are drawn from (the 48 bytes 00 to 2F)"},
             {"check", "FILE", "check this .rsp file"},
             engine_option(),
             back_end_option(),
             json_option()},
            kat};
}

Timings time_operations(const Signer& signer, RandomSource& random,
                        std::chrono::milliseconds budget) {
    const Progress progress{"timing " + signer.set().name()};
    const ParameterSet& set = signer.set();
    const Bytes message(32);
    const KeyPair keys = signer.generate_keys(random);
    const PreparedSigningKey prepared = signer.prepare(keys.secret_key);
    const Signature signature = prepared.sign(message, random);
    const auto sign = [&] { signer.sign({set, keys.secret_key.bytes()}, message, random); };
    const auto verify = [&] {
        static_cast<void>(
            signer.verify({set, keys.public_key.bytes()}, message, {set, signature.bytes()}));
    };
    return {{"keygen", measure([&] { signer.generate_keys(random); }, budget)},
            {"sign", measure(sign, budget)},
            {"prepared_sign", measure([&] { prepared.sign(message, random); }, budget)},
            {"verify", measure(verify, budget)}};
}

Status speed(const Arguments& arguments) {
    SpeedReport report{arguments};
    const bool on_ntl = arguments.all("engine") == std::vector<std::string>{"ntl"};
    std::vector<Signer> signers;
    for (const ParameterSet& set : chosen_sets(arguments, true)) {
        // Each set has one engine or the other.
        if (arguments.has("params") || on_ntl == why_not_fast(set).has_value())
            signers.push_back(make_signer(set, arguments));
    }
    for (const Signer& signer : signers)
        report.add(signer, time_operations(signer, report.random(), report.budget()));
    print(report.text(arguments.has("json")));
    return success;
}

Command speed_command() {
    return {"speed",
            "[-p SET...]",
            "Time each operation, on a message of 32 bytes",
            "-p falcon512 \"falcon n=256\"",
            {{"params,p", "SET...",
              "names, files or one-line forms; by default the engine's built-in sets"},
             level_option(),
             SpeedReport::random_option(),
             SpeedReport::budget_option(),
             engine_option(),
             back_end_option(),
             json_option()},
            speed};
}

Command info_command() {
    return {"info",
            "-p SET",
            "Show a set's ring, sizes, level, security and engine",
            "-p falcon512",
            {params_option(), engine_option(), back_end_option(), json_option()},
            info<make_signer>};
}

}  // namespace
}  // namespace ntru::app

int main(int argc, char** argv) {
    using namespace ntru::app;
    return run(
        {"ntru-sign",
         "Sign and verify files with Falcon, as in round 3 of NIST's process.\n"
         "This software is unaudited. Falcon is not FN-DSA, and their signatures differ.",
         {keygen_command(), sign_command(), verify_command(), convert_command(), pubkey_command(),
          kat_command(), speed_command(), list_command(true), info_command()}},
        argc, argv);
}
