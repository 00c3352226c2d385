#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "ntru/bytes.hpp"
#include "ntru/error.hpp"

namespace ntru {

/// Where a scheme gets its randomness. A source belongs to one thread at a time.
class RandomSource {
public:
    virtual ~RandomSource() = default;

    /// One request for bytes. Throws if the source fails or is stuck: 16 or more bytes, all equal.
    void draw(MutableByteView out);

    /// Little-endian 32-bit words, with the same check.
    void draw_words(std::span<std::uint32_t> out);

protected:
    /// Fills `out`, or throws.
    virtual void generate(MutableByteView out) = 0;

    /// Fills `out`, a whole number of words. By default that is one request.
    virtual void generate_words(MutableByteView out) { generate(out); }
};

/// The operating system's randomness. Each request takes 32 fresh bytes from the system and expands
/// them if it needs more. It keeps no state, so it is safe across `fork` and between threads.
class SystemRandom final : public RandomSource {
    void generate(MutableByteView out) override;
};

/// NIST's AES-256 CTR_DRBG without a derivation function, as its known-answer files use it.
/// The same seed gives the same keys: this is for tests and repeatable experiments.
class SeededRandom final : public RandomSource {
public:
    static constexpr std::size_t seed_size = 48;

    /// The generator rekeys after each request. NTRU Prime's designers ask for one word at a time,
    /// and PQClean for all at once, so their known answers differ.
    enum class Dialect { nist, pqclean };

    /// Throws unless the seed has `seed_size` bytes.
    explicit SeededRandom(ByteView seed, Dialect dialect = Dialect::nist);
    SeededRandom(const SeededRandom&) = default;
    SeededRandom& operator=(const SeededRandom&) = default;
    ~SeededRandom() override;

private:
    void generate(MutableByteView out) override;
    void generate_words(MutableByteView out) override;

    std::array<std::uint8_t, seed_size> state_{};  // The key, then the counter.
    Dialect dialect_;
};

}  // namespace ntru
