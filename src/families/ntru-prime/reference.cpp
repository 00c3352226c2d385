#include "families/ntru-prime/reference.hpp"

#include "families/ntru-prime/irreducible.hpp"
#include "symmetric/hash.hpp"

namespace ntru::reference {
namespace {

/// Bytes leave a pair until its range is below this; they leave the last value until none is left.
std::int64_t limit_for(const Coefficients& ranges) { return ranges.size() == 1 ? 2 : 16384; }

/// The specification's Encode, for values[i] < ranges[i].
Bytes encode(const Coefficients& values, const Coefficients& ranges) {
    Bytes bytes;
    Coefficients next_values, next_ranges;
    for (std::size_t i = 0; i < ranges.size(); i += 2) {
        auto value = values[i], range = ranges[i];
        if (i + 1 < ranges.size()) value += range * values[i + 1], range *= ranges[i + 1];
        for (; range >= limit_for(ranges); range = (range + 255) / 256, value /= 256) {
            bytes.push_back(static_cast<std::uint8_t>(value));
        }
        next_values.push_back(value);
        next_ranges.push_back(range);
    }
    return ranges.size() == 1 ? bytes : join({bytes, encode(next_values, next_ranges)});
}

/// The specification's Decode. Any bytes give values in range.
Coefficients decode(ByteView bytes, const Coefficients& ranges) {
    Coefficients low_parts, scales, next_ranges;
    for (std::size_t i = 0; i < ranges.size(); i += 2) {
        std::int64_t range = ranges[i] * (i + 1 < ranges.size() ? ranges[i + 1] : 1);
        std::int64_t low = 0, scale = 1;
        for (; range >= limit_for(ranges); range = (range + 255) / 256, scale *= 256) {
            low += scale * bytes.front();
            bytes = bytes.subspan(1);
        }
        low_parts.push_back(low);
        scales.push_back(scale);
        next_ranges.push_back(range);
    }
    const Coefficients high_parts =
        ranges.size() == 1 ? Coefficients{0} : decode(bytes, next_ranges);
    Coefficients values;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const auto pair = low_parts[i / 2] + scales[i / 2] * high_parts[i / 2];
        values.push_back((i % 2 == 0 ? pair : pair / ranges[i - 1]) % ranges[i]);
    }
    return values;
}

}  // namespace

NtruPrime::NtruPrime(int p, int q, int w, Strategy strategy)
    : p_(p),
      q_(q),
      w_(w),
      half_((q - 1) / 2),
      rq_(Ring::prime(p, q).with_strategy(strategy)),
      small_size_(packed_size(p, 2)),
      rq_size_(encode_rq(rq_.zero()).size()),
      rounded_size_(encode_rounded(rq_.zero()).size()) {}

Bytes NtruPrime::hash(std::uint8_t prefix, std::initializer_list<ByteView> parts) {
    Bytes digest(32);
    sha512(digest, {Bytes{prefix}, join(parts)});
    return digest;
}

Coefficients NtruPrime::draw_words(RandomSource& random) const {
    std::vector<std::uint32_t> words(p_);
    random.draw_words(words);
    return {words.begin(), words.end()};
}

Poly NtruPrime::short_from(Coefficients words) const {
    for (int i = 0; i < p_; ++i) words[i] = i < w_ ? words[i] & ~1 : (words[i] & ~3) | 1;
    std::ranges::sort(words);
    return rq_.poly(map(words, [](auto word) { return (word & 3) - 1; }));
}

bool NtruPrime::is_short(const Poly& poly) const {
    return is_ternary(poly.centred()) && weight(poly.centred()) == w_;
}

Bytes NtruPrime::encode_small(const Poly& poly) const {
    return pack_bits(map(poly.centred(), [](auto a) { return a + 1; }), 2);
}

Coefficients NtruPrime::decode_small(ByteView bytes) const {
    return map(unpack_bits(bytes, p_, 2), [](auto field) { return field - 1; });
}

Bytes NtruPrime::encode_rq(const Poly& poly) const {
    return encode(map(poly.centred(), [&](auto a) { return a + half_; }), Coefficients(p_, q_));
}

Poly NtruPrime::decode_rq(ByteView bytes) const {
    return rq_.poly(map(decode(bytes, Coefficients(p_, q_)), [&](auto a) { return a - half_; }));
}

Bytes NtruPrime::encode_rounded(const Poly& poly) const {
    // 3 divides (q - 1)/2, so adding that commutes with rounding.
    return encode(map(poly.centred(), [&](auto a) { return (a + half_ + 1) / 3; }),
                  Coefficients(p_, (q_ + 2) / 3));
}

Poly NtruPrime::decode_rounded(ByteView bytes) const {
    const Coefficients thirds = decode(bytes, Coefficients(p_, (q_ + 2) / 3));
    return rq_.poly(map(thirds, [&](auto a) { return 3 * a - half_; }));
}

}  // namespace ntru::reference

namespace ntru::prime {
namespace {

std::unique_ptr<Scheme> make_kem(const Values& values, Strategy strategy) {
    return values.family() == "sntrup" ? reference::make_sntrup(sntrup_values(values), strategy)
                                       : reference::make_ntrulpr(ntrulpr_values(values), strategy);
}

bool prove(const Values& values) {
    return is_prime_ring_a_field(values.small("p"), values.small("q"));
}

}  // namespace

NtlParts ntl_parts() { return {.make_kem = make_kem, .prove = prove}; }

}  // namespace ntru::prime
