// Recovers a toy key from its public key alone.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/key_options.hpp"
#include "common/ring_options.hpp"
#include "common/set_options.hpp"
#include "reduction.hpp"

namespace ntru::app {
namespace {

// Past these, BKZ without pruning takes hours.
constexpr int largest_block = 30;
constexpr int largest_degree = 128;

int predicted_block_size(const ParameterSet& set) {
    const Estimate security = estimate(set, Variances::actual);
    const int block_size = security.attacks.front().block_size;  // The primal attack on the key.
    const std::string cure = "\n  try a toy, such as \"ntru-textbook n=61 q=512\"";
    if (block_size > largest_block) {
        throw Error(
            fmt::format("the attack on {} would not finish: it needs a block size near {}, and {} "
                        "is the most that is tried{}",
                        set.name(), block_size, largest_block, cure));
    }
    if (const long degree = ring_of(set).n(); degree > largest_degree) {
        throw Error(
            fmt::format("the attack on {} would not finish: its degree is {}, and {} is the most "
                        "that is tried{}",
                        set.name(), degree, largest_degree, cure));
    }
    return block_size;
}

// A toy may fail with its real key too, so one success in a few exchanges shows that a key works.
bool decapsulates(const Kem& kem, const PublicKey& public_key, const SecretKey& key,
                  RandomSource& random) {
    for (int i = 0; i < 16; ++i) {
        const Encapsulation sent = kem.encapsulate(public_key, random);
        if (kem.decapsulate(key, sent.ciphertext) == sent.secret) return true;
    }
    return false;
}

struct Outcome {
    std::optional<SecretKey> key{};
    int block_size = 0;
    double seconds = 0;
};

Outcome recover(const PublicKey& public_key, double time_limit, RandomSource& random) {
    const Progress progress{"reducing the lattice"};
    const auto start = std::chrono::steady_clock::now();
    const Kem kem{public_key.set(), Engine::automatic};
    KeyLattice lattice = key_lattice(public_key);
    Outcome outcome;
    while (!outcome.key && outcome.block_size < largest_block && outcome.seconds < time_limit) {
        outcome.block_size += 2;
        reduce(lattice.basis, outcome.block_size, time_limit - outcome.seconds);
        for (const KeyLattice::Vector& vector : lattice.basis) {
            const std::optional<Bytes> bytes = lattice.secret_key_from(vector);
            if (!bytes) continue;
            const SecretKey key{kem.set(), *bytes};
            if (!kem.is_consistent(key) || !decapsulates(kem, public_key, key, random)) continue;
            outcome.key = key;
            break;
        }
        outcome.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    return outcome;
}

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
    const int predicted = predicted_block_size(set);
    warn_about(set);
    const PublicKey public_key =
        given ? *given : Kem{set, Engine::automatic}.generate_keys(*random).public_key;

    const auto [key, block_size, seconds] = recover(public_key, time_limit, *random);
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
