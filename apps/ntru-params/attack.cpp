// The command that recovers a toy key.
#include <fmt/format.h>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/key_options.hpp"
#include "common/set_options.hpp"
#include "lab/fplll.hpp"
#include "ntru/lab.hpp"

namespace ntru::app {
namespace {

Status attack(const Arguments& arguments) {
    const auto time_limit =
        static_cast<double>(arguments.number("seconds", 1, 1'000'000).value_or(120));
    check_paths(arguments, arguments.all("sk"), arguments.all("pk"));
    if (arguments.has("sk") && arguments.get("sk") == "-")
        throw Error("standard output takes the report\n  give --sk a file");
    const auto random = make_random(arguments);
    std::optional<PublicKey> given;
    if (arguments.has("pk")) given = load<PublicKey>(arguments.get("pk"), optional_set(arguments));
    const ParameterSet set = given ? given->set() : resolve_set(arguments.get("params"));
    if (set.signs()) {
        throw Error(set.name() +
                    " signs, and there is no key recovery for signatures\n  choose a set of "
                    "ntru-hps, ntru-hrss or ntru-textbook");
    }
    const int predicted = predicted_recovery_block_size(set);
    warn_about(set);
    const PublicKey public_key =
        given ? *given : Kem{set, Engine::automatic}.generate_keys(*random).public_key;

    const auto [key, block_size, seconds] = with_progress("reducing the lattice", [&] {
        return recover_key(public_key, reduce_with_fplll, time_limit, *random);
    });
    if (key && arguments.has("sk"))
        write_outputs({output_of(*key, arguments.get("sk"))}, overwrite_of(arguments));
    Json::Members members = json_of(set);
    members.insert(members.end(), {{"recovered", key.has_value()},
                                   {"block_size", block_size},
                                   {"predicted_block_size", predicted},
                                   {"seconds", seconds}});
    print(
        arguments.has("json")
            ? Json::object(members).text()
            : laid_out({{"set", set.name()},
                        {"key",
                         key ? "recovered: it decapsulates a new ciphertext to the sender's secret"
                             : "not recovered"},
                        {"block size", fmt::format("{}{}, against {} predicted", block_size,
                                                   block_size == 2 ? " (LLL)" : "", predicted)},
                        {"time", fmt::format("{:.1f} s", seconds)}}));
    if (!key)
        tell(
            "no working key was found\n  raise --seconds or lower n; and see `ntru-params "
            "failure`, for no key works where decryption always fails");
    return key ? success : check_failed;
}

}  // namespace

Command attack_command() {
    return {"attack",
            "-p SET | --pk FILE [--sk FILE]",
            "Recover a toy NTRU key by lattice reduction",
            "-p \"ntru-textbook n=61 q=512\"",
            {params_option(),
             {"pk", "FILE", "the public key to attack; a new one by default"},
             {"sk", "FILE", "write the recovered key here"},
             {"seconds", "S", "give up after about this long (120)"},
             seed_option(),
             force_option(),
             json_option()},
            attack};
}

}  // namespace ntru::app
