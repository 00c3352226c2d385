#include "families/ees/fast_generators.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "kernels/pack.hpp"
#include "kernels/sparse.hpp"
#include "symmetric/hash.hpp"

NTRU_ISA_BEGIN
namespace {

HashKind hash_of(const EesValues& values) {
    return values.uses_sha1 ? HashKind::sha1 : HashKind::sha256;
}

int digests_for(HashKind hash, int bits) {
    const int each = 8 * static_cast<int>(digest_size(hash));
    return (bits + each - 1) / each;
}

/// At least 25 bits, from a position that may be as low as -16.
NTRU_INLINE std::uint32_t bits_from(const std::uint8_t* bytes, int position) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes + (position >> 3), sizeof word);
    return word >> (position & 7);
}

}  // namespace

IndexGenerator::IndexGenerator(const EesValues& values, std::vector<int> weights)
    : hash_(hash_of(values)),
      c_(values.c),
      limit_((1 << c_) / values.n * values.n),
      modulus_(values.n),
      one_(modulus_.factor(1)),
      weights_(std::move(weights)) {
    std::vector<double> chances;
    for (const int d : weights_) {
        for (int taken = 0; taken < 2 * d; ++taken) {
            chances.push_back(1.0 * limit_ / (1 << c_) * (values.n - taken) / values.n);
        }
    }
    trials_ = enough_trials(chances);
    digests_ = digests_for(hash_, trials_ * c_);
    first_batch_ = std::min(digests_, values.min_calls_r);
    first_counter_ = values.min_calls_r - first_batch_;
}

Coefficients IndexGenerator::places(const Prefix& seed) const {
    Coefficients candidates = read_candidates(seed);
    const Canonical mod_n = Canonical::mod(modulus_);
    const VectorFactor one = splat(one_);
    const I16 largest = splat(limit_ - 1);
    update(candidates,
           [&](I16 x) { return mod_n.times(x, one) | negative_mask(largest - x) >> 1; });
    return distinct_places(std::move(candidates), weights_);
}

Coefficients IndexGenerator::read_candidates(const Prefix& seed) const {
    const int digest_bits = 8 * static_cast<int>(digest_size(hash_));
    Buffer<std::uint8_t> stream(digests_ * digest_size(hash_));
    hash_with_counters(hash_, stream.span(), seed, first_counter_, std::endian::little);

    // The unread bits are those from `floor` to `top`; `end` is where the next digest begins.
    int floor = 0;
    int top = first_batch_ * digest_bits;
    int end = top;
    Coefficients candidates(trials_);
    for (int k = 0; k < trials_; ++k) {
        if (top - floor < c_) {
            // The leftover bits move up to just under the next digest.
            const auto leftover = static_cast<std::uint16_t>(bits_from(stream.data(), top - 16));
            std::memcpy(&stream[end / 8 - 2], &leftover, sizeof leftover);
            floor = end - (top - floor);
            top = end += digest_bits;
        }
        top -= c_;
        candidates[k] = static_cast<std::int16_t>(bits_from(stream.data(), top) & ((1U << c_) - 1));
    }
    return candidates;
}

MaskGenerator::MaskGenerator(const EesValues& values)
    : hash_(hash_of(values)),
      needed_((values.n + 4) / 5),
      trials_(enough_trials(std::vector(needed_, 243.0 / 256))) {}

Coefficients MaskGenerator::mask(const Coefficients& blinding) const {
    const int n = blinding.size();
    const std::size_t size = digest_size(hash_);
    Buffer<std::uint8_t> packed(packed_size(n, 2));
    pack_bits(packed.data(), blinding, n, 2);
    std::array<std::uint8_t, 32> room;
    const MutableByteView seed{room.data(), size};
    (hash_ == HashKind::sha1 ? sha1 : sha256)(seed, {packed.span()});

    Buffer<std::uint8_t> stream(digests_for(hash_, 8 * trials_) * size);
    hash_with_counters(hash_, stream.span(), {seed, static_cast<std::uint32_t>(size), size}, 0,
                       std::endian::big);
    keep_bytes_under_243(stream, trials_ - needed_);
    return unpack_trits(stream.data(), n + 1);
}

NTRU_ISA_END
