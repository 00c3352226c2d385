// Known-answer files.
#include <fmt/format.h>

#include "commands.hpp"
#include "common/key_commands.hpp"

namespace ntru::app {
namespace {

using Dialect = SeededRandom::Dialect;

std::string how_checked(const KnownAnswerReport& report) {
    if (report.dialects.empty()) return "by decapsulation";
    return fmt::format("in the {} dialect{}", dialect_name(report.dialects.front()),
                       report.dialects.size() > 1 ? " (this set has only one)" : "");
}

Status kat(const Arguments& arguments) {
    check_paths(arguments, {}, arguments.all("check"));
    const Kem kem = make_kem(resolve_set(arguments.get("params")), arguments);
    if (arguments.has("check")) {
        return check_records(
            arguments, kem.set(), json_of(kem),
            [&](const std::string& path) { return diagnose_known_answers(kem, path); },
            how_checked);
    }
    const bool nist = arguments.choice("dialect", {"nist", "pqclean"}) == 0;
    KnownAnswers answers{kem, nist ? Dialect::nist : Dialect::pqclean, seed_of(arguments)};
    return print_records(arguments, kem.set(), 1'000'000, [&] { return answers.next_record(); });
}

}  // namespace

Command kat_command() {
    return {"kat",
            "-p SET [--count N] [--seed HEX] [--dialect D] | -p SET --check FILE",
            "Print known answers in NIST's format, or check a file of them",
            "-p ntruhps2048509 --count 10",
            {params_option(),
             {"count", "N", "how many records (100)"},
             {"seed", "HEX", "what the records' seeds are drawn from (the 48 bytes 00 to 2F)"},
             {"dialect", "D", "nist (the default) or pqclean; they differ only for NTRU Prime"},
             {"check", "FILE", "check this .rsp file, of either dialect"},
             engine_option(),
             back_end_option(),
             strategy_option(),
             json_option()},
            kat};
}

}  // namespace ntru::app
