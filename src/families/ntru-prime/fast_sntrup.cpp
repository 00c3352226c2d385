// Streamlined NTRU Prime.
#include <utility>
#include <vector>

#include "families/ntru-prime/fast.hpp"
#include "kernels/invert.hpp"
#include "kernels/sample.hpp"
#include "scheme/retry.hpp"
#include "symmetric/hash.hpp"

NTRU_ISA_BEGIN
namespace {

class Sntrup {
public:
    struct PublicKey {
        Spectrum h;
        Block hash;
    };
    struct SecretKey {
        Spectrum f;
        Spectrum g_inverse;
        PublicKey public_key;
        Block rejection_key;
    };

    explicit Sntrup(const SntrupValues& values)
        : ring_(values.p, values.q, values.w),
          r3_(values.p, 3, Wrap::trinomial),
          full_(values.p, values.q),
          modulus_(Coefficients::zero(values.p + 1)),
          fallback_(Coefficients::zero(values.p)),
          mod_q_(values.q),
          three_(mod_q_.factor(3)),
          scrambler_(make_scrambler()) {
        modulus_[0] = modulus_[1] = -1;
        modulus_[values.p] = 1;
        std::fill_n(fallback_.data(), values.w, 1);
    }

    int degree() const { return ring_.p; }

    Sizes sizes() const {
        return {full_.size(), 3 * ring_.small_size + full_.size() + 32, ring_.rounded.size() + 32,
                32};
    }

    void generate_keys(KeyBatch keys, RandomSource& random) const {
        std::vector<Bounded> g;
        std::vector<Bounded> f;
        for (const auto& key : keys) {
            const auto parts = parts_of(key.secret_key);
            g.push_back(draw_invertible(parts.g_inverse, random));
            f.push_back(ring_.draw_short(random));
            ring_.encode_small(parts.f, f.back());
            random.draw(parts.rho);
        }
        invert_each(f, ring_.rq, [&](const Bounded& a) { return third_of_inverse(a); });
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const auto parts = parts_of(keys[i].secret_key);
            encode_full(parts.public_key, ring_.rq.multiply(g[i], f[i]));  // g/3f
            copy_bytes(keys[i].public_key, parts.public_key);
            copy_bytes(parts.key_hash, hash(Domain::public_key, parts.public_key));
        }
    }

    PublicKey load_public_key(ByteView bytes) const {
        return {ring_.rq.transform(decode_full(bytes), ternary_partners),
                hash(Domain::public_key, bytes)};
    }

    SecretKey load_secret_key(ByteView bytes) const {
        const auto parts = parts_of(bytes);
        SecretKey key{ring_.rq.transform(ring_.decode_small(parts.f)),
                      r3_.transform(centred_mod_3(ring_.decode_small(parts.g_inverse))),
                      {ring_.rq.transform(decode_full(parts.public_key), ternary_partners), {}},
                      hash(Domain::input, parts.rho)};
        copy_bytes(key.public_key.hash, parts.key_hash);
        return key;
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, const PublicKey& key,
                     RandomSource& random) const {
        const Block input_hash = encrypt(ciphertext, ring_.draw_short(random), key);
        copy_bytes(secret, hash(Domain::session, input_hash, ciphertext));
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext, const SecretKey& key) const {
        const Bounded e = tripled_mod_3(ring_.rq.multiply(key.f, ring_.decode_rounded(ciphertext)));
        const Bounded r = short_or_fallback(r3_.multiply(key.g_inverse, e));

        Buffer<std::uint8_t> expected(ciphertext.size());
        const Block input_hash = encrypt(expected.span(), r, key.public_key);
        derive_secret(secret, ciphertext, expected.span(), input_hash, key.rejection_key);
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const {
        const ByteView public_key = parts_of(secret_key).public_key;
        return Bytes(public_key.begin(), public_key.end());
    }

    std::uint32_t flaws_of(ByteView secret_key) const {
        const auto parts = parts_of(secret_key);
        const Bounded f = ring_.decode_small(parts.f);
        Bounded h = decode_full(parts.public_key);
        Bounded g = tripled(ring_.rq.multiply(f, h));
        const std::uint32_t flaws = ring_.small_flaws(parts.f) |
                                    ring_.small_flaws(parts.g_inverse) | ring_.short_flaws(f) |
                                    count_not_ternary(g);
        Coefficients one = r3_.multiply(centred_mod_3(std::move(g)),
                                        centred_mod_3(ring_.decode_small(parts.g_inverse)));
        one[0] ^= 1;

        Buffer<std::uint8_t> canonical(full_.size());
        encode_full(canonical.span(), std::move(h));
        return flaws | weight_of(one) | difference_mask(canonical.span(), parts.public_key) |
               difference_mask(hash(Domain::public_key, parts.public_key), parts.key_hash);
    }

private:
    template <typename View>
    struct Parts {
        View f, g_inverse, public_key, rho, key_hash;
    };

    template <typename View>
    Parts<View> parts_of(View secret_key) const {
        Fields fields{secret_key};
        const std::size_t small = ring_.small_size;
        return {fields.next(small), fields.next(small), fields.next(full_.size()),
                fields.next(small), fields.next(32)};
    }

    /// Returns g, and encodes 1/g mod 3. That ring need not be a field.
    Bounded draw_invertible(MutableByteView g_inverse, RandomSource& random) const {
        std::optional<Bounded> g;
        retry_sampling([&] {
            Buffer<std::uint32_t> words(ring_.p);
            random.draw_words(words.span());
            g = sample_small(words.span());
            const Inverse inverse = invert_mod_3(*g, modulus_);
            ring_.encode_small(g_inverse, inverse.value);
            // A rejected g is thrown away, so the verdict tells nothing about the key.
            return declassified(inverse.exists) != 0;
        });
        return std::move(*g);
    }

    /// A fixed ternary polynomial without any pattern. It is not zero, and the ring is a field.
    Spectrum make_scrambler() const {
        Buffer<std::uint8_t> bytes(ring_.p);
        shake256(bytes.span(), {});
        Coefficients scrambler = sample_mod_3(bytes.data(), ring_.p);
        scrambler[0] = 1;
        return ring_.rq.transform(Bounded{std::move(scrambler), Bound{1}});
    }

    /// 1/3a, as s/(3·s·a) for the scrambler s.
    ///
    /// The fast inversion needs |δ| ≤ slack. δ starts at 1 and grows with each leading zero of a
    /// remainder, so it takes 26 zeros in a row to pass the slack. A short a begins with that many
    /// for about one key in 2^20, and the slower path would reveal it. But a coefficient of s·a
    /// sums hundreds of terms with random signs, so in a standard set it is zero about once in 35
    /// times. Fewer than one key in 2^120 then has such a run.
    Bounded third_of_inverse(const Bounded& a) const {
        constexpr int slack = 26;
        const Bounded scrambled = tripled(ring_.rq.multiply(scrambler_, a));
        Inverse inverse = invert_mod_trinomial(scrambled, ring_.q, slack);
        // The verdict is the same for all but those few keys, so it tells nothing about the rest.
        if (declassified(inverse.exists) == 0) {
            inverse = invert_mod_trinomial(scrambled, ring_.q, 2 * ring_.p);
        }
        return ring_.rq.multiply(scrambler_, inverse.value);
    }

    /// Returns the hash of r.
    Block encrypt(MutableByteView ciphertext, const Bounded& r, const PublicKey& key) const {
        Buffer<std::uint8_t> encoded(ring_.small_size);
        ring_.encode_small(encoded.span(), r);
        const Block input_hash = hash(Domain::input, encoded.span());
        ring_.encode_rounded(ciphertext, ring_.rq.multiply(key.h, r));
        copy_bytes(ciphertext.last(32), hash(Domain::confirm, input_hash, key.hash));
        return input_hash;
    }

    /// 3a, centred mod q.
    Bounded tripled(Coefficients a) const {
        const Canonical mod_q = Canonical::mod(mod_q_);
        const VectorFactor three = splat(three_);
        return mapped_within(Bound{ring_.half_q}, std::move(a),
                             [&](I16 x) { return mod_q.centred(mod_q.times(x, three)); });
    }

    /// 3a, centred mod q and then mod 3, for a centred a.
    ///
    /// For a coefficient x, centring 3x gives 3x - k·q, where k is 1 if x > q/6, -1 if x < -q/6,
    /// and otherwise 0. Mod 3 the term 3x vanishes and q is 1, which leaves -k. A mask is -1 where
    /// its comparison holds, so the difference of the two masks is that -k.
    Bounded tripled_mod_3(Coefficients a) const {
        const I16 sixth = splat(ring_.q / 6);
        return mapped_within(Bound{1}, std::move(a), [&](I16 x) {
            return negative_mask(sixth - x) - negative_mask(sixth + x);
        });
    }

    /// A ternary r of the wrong weight gives way to w ones, so that every ciphertext takes the same
    /// path.
    Bounded short_or_fallback(Coefficients r) const {
        const I16 wrong = splat(static_cast<int>(nonzero_mask(weight_of(r) ^ ring_.w)));
        return mapped_within(
            Bound{1, ring_.w}, std::move(r),
            [&](I16 x, I16 other) { return select(wrong, other, x); }, fallback_);
    }

    void encode_full(MutableByteView out, Coefficients a) const {
        const I16 offset = splat(ring_.half_q);
        update(a, [&](I16 x) { return x + offset; });
        full_.encode(out.data(), std::move(a));
    }

    Bounded decode_full(ByteView bytes) const {
        const I16 offset = splat(ring_.half_q);
        return mapped_within(Bound{ring_.half_q}, full_.decode(bytes.data()),
                             [&](I16 x) { return x - offset; });
    }

    PrimeRing ring_;
    Multiplier r3_;
    MixedRadix full_;
    Coefficients modulus_;
    Coefficients fallback_;
    OddModulus mod_q_;
    Factor three_;
    Spectrum scrambler_;
};

}  // namespace

std::unique_ptr<Scheme> make_sntrup(const SntrupValues& values) {
    return std::make_unique<FastScheme<Sntrup>>(values);
}

NTRU_ISA_END
