// Recovers a toy key from its public key alone.
#include <fmt/format.h>

#include <chrono>

#include "ntru/lab.hpp"

namespace ntru {
namespace {

// Past these, BKZ without pruning takes hours.
constexpr int largest_block = 30;
constexpr int largest_degree = 128;

// A toy may fail with its real key too, so one success in a few exchanges shows that a key works.
bool decapsulates(const Kem& kem, const PublicKey& public_key, const SecretKey& key,
                  RandomSource& random) {
    for (int i = 0; i < 16; ++i) {
        const Encapsulation sent = kem.encapsulate(public_key, random);
        if (kem.decapsulate(key, sent.ciphertext) == sent.secret) return true;
    }
    return false;
}

}  // namespace

int predicted_recovery_block_size(const ParameterSet& set) {
    const Estimate security = estimate(set, Variances::actual);
    const int block_size = security.attacks.front().block_size;  // The primal attack on the key.
    const std::string cure = "\n  try a toy, such as \"ntru-textbook n=61 q=512\"";
    if (block_size > largest_block) {
        throw Error(
            fmt::format("the attack on {} would not finish: it needs a block size near {}, and {} "
                        "is the most that is tried{}",
                        set.name(), block_size, largest_block, cure));
    }
    if (const int degree = set.ring_shape().value().dimension(); degree > largest_degree) {
        throw Error(
            fmt::format("the attack on {} would not finish: its degree is {}, and {} is the most "
                        "that is tried{}",
                        set.name(), degree, largest_degree, cure));
    }
    return block_size;
}

KeyRecovery recover_key(const PublicKey& key, const LatticeReducer& reduce, double seconds,
                        RandomSource& random) {
    const auto start = std::chrono::steady_clock::now();
    const Kem kem{key.set(), Engine::automatic};
    KeyLattice lattice = key_lattice(key);
    KeyRecovery outcome;
    while (!outcome.key && outcome.block_size < largest_block && outcome.seconds < seconds) {
        outcome.block_size += 2;
        reduce(lattice.basis, outcome.block_size, seconds - outcome.seconds);
        for (const KeyLattice::Vector& vector : lattice.basis) {
            const std::optional<Bytes> bytes = lattice.secret_key_from(vector);
            if (!bytes) continue;
            const SecretKey found{kem.set(), *bytes};
            if (!kem.is_consistent(found) || !decapsulates(kem, key, found, random)) continue;
            outcome.key = found;
            break;
        }
        outcome.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    return outcome;
}

}  // namespace ntru
