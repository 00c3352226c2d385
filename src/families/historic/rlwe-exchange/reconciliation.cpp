#include "families/historic/rlwe-exchange/reconciliation.hpp"

#include <cstdlib>

namespace ntru::rlwe_exchange {
namespace {

using Residues = Reconciliation::Residues;

std::int64_t mod(std::int64_t a, std::int64_t m) { return (a % m + m) % m; }

// Peikert, "Lattice cryptography for the Internet" (2014): one bit from each value, which tolerates
// an error of q/8. Doubling with a random -1, 0, 0 or 1 removes the bias of an odd q.

Residues cross_round(const Residues& v, std::int64_t q, RandomBits& random) {
    Residues hints;
    for (const std::int64_t value : v) {
        const auto coins = static_cast<std::int64_t>(random.take(2));
        const std::int64_t doubled = mod(2 * value - (coins >> 1) + (coins & 1), 2 * q);
        hints.push_back(2 * doubled / q % 2);
    }
    return hints;
}

// A hint leaves two opposite quarters of the circle. The bit says which is nearer.
Residues nearer_quarter(const Residues& v, const Residues& hints, std::int64_t q) {
    Residues bits;
    for (std::size_t i = 0; i < v.size(); ++i) {
        const std::int64_t centre = hints[i] == 0 ? q : -q;  // Of the quarter for 0, times 8.
        bits.push_back(mod(8 * v[i] - centre + 2 * q, 8 * q) / (4 * q));
    }
    return bits;
}

// Alkim, Ducas, Pöppelmann and Schwabe (2016): bit i comes from the values i, i + 256, …, as a
// point near the lattice of Z^d and its shift by (1/2, …, 1/2).
constexpr std::size_t key_size = 256;

Residues help_rec(const Residues& v, std::int64_t q, RandomBits& random) {
    const auto dimension = static_cast<std::int64_t>(v.size() / key_size);
    Residues hints(v.size());
    for (std::size_t i = 0; i < key_size; ++i) {
        // The point is x/2q, and a random half step removes the bias.
        const auto blur = static_cast<std::int64_t>(4 * random.take(1));
        const auto x = [&](std::size_t j) { return 8 * v[j] + blur; };
        std::int64_t distance = 0;
        for (std::size_t j = i; j < v.size(); j += key_size)
            distance += std::abs((x(j) + q) % (2 * q) - q);
        const int is_shifted = 2 * distance >= dimension * q ? 1 : 0;
        const auto nearest = [&](std::size_t j) { return (x(j) + (1 - is_shifted) * q) / (2 * q); };

        const std::size_t last = v.size() - key_size + i;
        for (std::size_t j = i; j < last; j += key_size)
            hints[j] = mod(nearest(j) - nearest(last), 4);
        hints[last] = mod(is_shifted + 2 * nearest(last), 4);
    }
    return hints;
}

Residues rec(const Residues& v, const Residues& hints, std::int64_t q) {
    const auto dimension = static_cast<std::int64_t>(v.size() / key_size);
    Residues bits(key_size);
    for (std::size_t i = 0; i < key_size; ++i) {
        const std::size_t last = v.size() - key_size + i;
        std::int64_t distance = 0;
        for (std::size_t j = i; j <= last; j += key_size) {
            const std::int64_t offset = q * (hints[last] + (j < last ? 2 * hints[j] : 0));
            distance += std::abs(mod(8 * v[j] - offset + 4 * q, 8 * q) - 4 * q);
        }
        bits[i] = distance < 2 * dimension * q ? 1 : 0;
    }
    return bits;
}

}  // namespace

Reconciliation Reconciliation::named(ExchangeValues::Reconciliation name) {
    if (name == ExchangeValues::Reconciliation::peikert) return {1, cross_round, nearer_quarter};
    return {2, help_rec, rec};
}

}  // namespace ntru::rlwe_exchange
