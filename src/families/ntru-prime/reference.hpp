// What Streamlined NTRU Prime and NTRU LPRime share: the field, short polynomials and encodings.
#pragma once

#include "families/ntru-prime/rules.hpp"
#include "reference/common.hpp"

namespace ntru::reference {

class NtruPrime : public RingScheme {
protected:
    NtruPrime(int p, int q, int w, Strategy strategy);

    /// Half of SHA-512, with a byte in front that keeps its uses apart.
    static Bytes hash(std::uint8_t prefix, std::initializer_list<ByteView> parts);

    Coefficients draw_words(RandomSource& random) const;
    /// A ternary polynomial of weight w, from p words.
    Poly short_from(Coefficients words) const;
    bool is_short(const Poly& poly) const;

    Bytes encode_small(const Poly& poly) const;
    Coefficients decode_small(ByteView bytes) const;
    Bytes encode_rq(const Poly& poly) const;
    Poly decode_rq(ByteView bytes) const;
    /// Rounds each coefficient to a multiple of 3 first.
    Bytes encode_rounded(const Poly& poly) const;
    Poly decode_rounded(ByteView bytes) const;

    int p_, q_, w_;
    int half_;  // (q - 1)/2
    Ring rq_;
    std::size_t small_size_, rq_size_, rounded_size_;
};

std::unique_ptr<Scheme> make_sntrup(const SntrupValues& values, Strategy strategy);
std::unique_ptr<Scheme> make_ntrulpr(const NtrulprValues& values, Strategy strategy);

}  // namespace ntru::reference
