// What Streamlined NTRU Prime and NTRU LPRime share: the ring, its encodings and the hashes.
#pragma once

#include "families/ntru-prime/rules.hpp"
#include "fast/fast_scheme.hpp"
#include "kernels/mixed_radix.hpp"
#include "kernels/multiplier.hpp"

NTRU_ISA_BEGIN

/// The byte that starts each hash's input.
enum class Domain : std::uint8_t { rejection, session, confirm, input, public_key, short_seed };

Block hash(Domain domain, ByteView first, ByteView second = {});

/// Given the ciphertext that was received and the one that its plaintext makes, writes the hash of
/// `accepted` if they match, and of `rejected` if not.
void derive_secret(MutableByteView secret, ByteView received, ByteView expected, Block accepted,
                   ByteView rejected);

struct PrimeRing {
    PrimeRing(int degree, int modulus, int weight);

    Bounded draw_short(RandomSource& random) const;
    /// Nonzero unless a is ternary and of weight w.
    std::uint32_t short_flaws(const Coefficients& a) const;

    void encode_small(MutableByteView out, const Coefficients& a) const;
    /// Two bits decode to -1...2, so a malformed secret is not ternary, and its bound is 2.
    Bounded decode_small(ByteView bytes) const;
    /// Nonzero unless the bytes are what `encode_small` writes for a ternary polynomial.
    std::uint32_t small_flaws(ByteView bytes) const;

    /// Rounds each centred coefficient to a multiple of 3.
    void encode_rounded(MutableByteView out, Coefficients a) const;
    Bounded decode_rounded(ByteView bytes) const;

    int p;
    int q;
    int w;
    int half_q;
    std::size_t small_size;
    Multiplier rq;
    MixedRadix rounded;
};

std::unique_ptr<Scheme> make_sntrup(const SntrupValues& values);
std::unique_ptr<Scheme> make_ntrulpr(const NtrulprValues& values);

NTRU_ISA_END
