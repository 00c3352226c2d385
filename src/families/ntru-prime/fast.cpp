#include "families/ntru-prime/fast.hpp"

#include <utility>

#include "kernels/pack.hpp"
#include "kernels/sample.hpp"
#include "kernels/sort.hpp"
#include "symmetric/hash.hpp"

NTRU_ISA_BEGIN

Block hash(Domain domain, ByteView first, ByteView second) {
    const auto prefix = static_cast<std::uint8_t>(domain);
    Block digest;
    sha512(digest, {{&prefix, 1}, first, second});
    return digest;
}

void derive_secret(MutableByteView secret, ByteView received, ByteView expected, Block accepted,
                   ByteView rejected) {
    const std::uint32_t differs = difference_mask(received, expected);
    copy_if(differs, accepted, rejected);
    static_assert(Domain::rejection == Domain{0} && Domain::session == Domain{1});
    copy_bytes(secret, hash(static_cast<Domain>(~differs & 1), accepted, received));
}

PrimeRing::PrimeRing(int degree, int modulus, int weight)
    : p(degree),
      q(modulus),
      w(weight),
      half_q(q / 2),
      small_size(packed_size(p, 2)),
      rq(p, q, Wrap::trinomial),
      rounded(p, (q + 2) / 3) {}

Bounded PrimeRing::draw_short(RandomSource& random) const {
    Buffer<std::uint32_t> words = make_sort_keys(p);
    random.draw_words(words.span().first(p));
    return sample_short(std::move(words), p, w);
}

std::uint32_t PrimeRing::short_flaws(const Coefficients& a) const {
    return count_not_ternary(a) | (weight_of(a) ^ w);
}

void PrimeRing::encode_small(MutableByteView out, const Coefficients& a) const {
    pack_bits(out.data(), a, p, 2, 1);
}

Bounded PrimeRing::decode_small(ByteView bytes) const {
    return unpack_bits(bytes.data(), p, 2, p, 1);
}

std::uint32_t PrimeRing::small_flaws(ByteView bytes) const {
    return count_not_ternary(decode_small(bytes)) | bytes.back() >> ((2 * p - 1) % 8 + 1);
}

void PrimeRing::encode_rounded(MutableByteView out, Coefficients a) const {
    const I16 offset = splat(half_q / 3);  // Exact, since q ≡ 1 mod 6.
    update(a, [&](I16 x) { return nearest_third(x) + offset; });
    rounded.encode(out.data(), std::move(a));
}

Bounded PrimeRing::decode_rounded(ByteView bytes) const {
    // Any bytes decode to 0...(q - 1)/3.
    const I16 offset = splat(half_q);
    return mapped_within(Bound{half_q}, rounded.decode(bytes.data()),
                         [&](I16 x) { return x * splat(3) - offset; });
}

namespace prime {
namespace {

std::unique_ptr<Scheme> make_kem(const Values& values) {
    return values.family() == "sntrup" ? make_sntrup(sntrup_values(values))
                                       : make_ntrulpr(ntrulpr_values(values));
}

}  // namespace

FastParts fast_parts() { return {.make_kem = make_kem}; }

}  // namespace prime
NTRU_ISA_END
