// NTRU-HPS and NTRU-HRSS. Every polynomial has n coefficients, and products are mod x^n - 1; they
// are reduced mod Φ = (x^n - 1)/(x - 1) afterwards where the scheme needs it.
#include <algorithm>
#include <bit>
#include <vector>

#include "families/ntru/rules.hpp"
#include "fast/fast_scheme.hpp"
#include "kernels/invert.hpp"
#include "kernels/pack.hpp"
#include "kernels/sample.hpp"
#include "scheme/retry.hpp"
#include "symmetric/sponge.hpp"

NTRU_ISA_BEGIN
namespace {

std::int16_t sum_of(const Coefficients& a) {
    return sum_over(a, [](I16 x) { return x; });
}

Bounded times_x_minus_1(const Bounded& polynomial) {
    const Coefficients& a = polynomial;
    Coefficients product(a.size());
    for (int i = 0; i < a.size(); i += lanes)
        (a.vector_at(i - 1) - a.vector_at(i)).store(&product[i]);
    product[0] = static_cast<std::int16_t>(a[a.size() - 1] - a[0]);
    product.clear_padding();
    return {std::move(product), Bound{2 * polynomial.bound().magnitude}};
}

/// (a + shift·Φ)/(x - 1). The division is exact mod anything that divides the sum of a + shift·Φ.
Coefficients over_x_minus_1(const Coefficients& a, int shift) {
    Coefficients quotient(a.size());
    for (int i = 0, sum = 0; i < a.size(); ++i) {
        sum -= a[i] + shift;
        quotient[i] = static_cast<std::int16_t>(sum);
    }
    return quotient;
}

/// The inverse of an odd number mod 2^16, by Newton's iteration.
constexpr int inverse_of(int odd) { return OddModulus{odd}.inverse_mod_2_16(); }

class Ntru {
public:
    struct PublicKey {
        Spectrum h;
    };
    struct SecretKey {
        Spectrum f;
        Spectrum f_inverse;
        Spectrum h_inverse;
        Block rejection_key;
    };

    explicit Ntru(const NtruValues& values)
        : hps_(values.variant == NtruValues::Variant::hps),
          boringssl_(values.variant == NtruValues::Variant::boringssl_hrss),
          n_(values.n),
          w_(values.w),
          half_q_(values.q / 2),
          log_q_(std::countr_zero(static_cast<unsigned>(values.q))),
          size_3_((n_ + 3) / 5),
          size_q_(packed_size(n_ - 1, log_q_)),
          rq_(n_, values.q, Wrap::cyclic),
          r3_(n_, 3, Wrap::cyclic) {}

    int degree() const { return n_; }

    Sizes sizes() const { return {size_q_, 2 * size_3_ + size_q_ + 32, size_q_, 32}; }

    // With v = 1/fg, h = 3·v·g·g and 1/h = v·f·f/3. Here g lacks the specification's factor 3.
    void generate_keys(KeyBatch keys, RandomSource& random) const {
        std::vector<Spectrum> f_hat;
        std::vector<Spectrum> g_hat;
        std::vector<Bounded> f_inverse;
        std::vector<Bounded> v;
        for (const auto& key : keys) {
            auto [f, g] = draw_f_and_g(random);
            pack_trits(key.secret_key.data(), f);
            random.draw(key.secret_key.last(32));
            f_hat.push_back(rq_.transform(f, Partners{std::max(half_q_, g.bound().magnitude)}));
            g_hat.push_back(rq_.transform(g));
            v.push_back(rq_.multiply(f_hat.back(), g_hat.back()));
            f_inverse.push_back(std::move(f));
        }

        // Φ is irreducible mod 2 and mod 3, so every inverse exists.
        invert_each(f_inverse, r3_, [this](Bounded a) {
            return invert_mod_3(mod_3_and_phi(std::move(a)), cyclotomic(n_)).value;
        });
        invert_each(v, rq_, [this](const Bounded& a) {
            return invert_mod_power_of_2(a, log_q_, rq_).value;
        });

        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Spectrum v_hat = rq_.transform(v[i], Partners{g_hat[i].bound().magnitude});
            Coefficients h = rq_.multiply(g_hat[i], rq_.multiply(g_hat[i], v_hat));
            Coefficients h_inverse = rq_.multiply(f_hat[i], rq_.multiply(f_hat[i], v_hat));
            scale(h, 3);
            scale(h_inverse, inverse_of(3));
            reduce_mod_cyclotomic(h_inverse);
            pack_q(keys[i].public_key, h);
            pack_trits(&keys[i].secret_key[size_3_], mod_3_and_phi(std::move(f_inverse[i])));
            pack_q(keys[i].secret_key.subspan(2 * size_3_), h_inverse);
        }
    }

    PublicKey load_public_key(ByteView bytes) const {
        return {rq_.transform(unpack_sum_zero(bytes), ternary_partners)};
    }

    SecretKey load_secret_key(ByteView bytes) const {
        Fields fields{bytes};
        SecretKey key{rq_.transform(unpack_3(fields.next(size_3_))),
                      r3_.transform(unpack_3(fields.next(size_3_))),
                      rq_.transform(centred(unpack_q(fields.next(size_q_)))),
                      {}};
        copy_bytes(key.rejection_key, fields.next(32));
        return key;
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, const PublicKey& key,
                     RandomSource& random) const {
        auto [r, m] = sample_pair(random);
        const Buffer<std::uint8_t> plaintext = pack_plaintext(r, m);
        const Bounded c = sum(rq_.multiply(key.h, r), lift(std::move(m)));
        pack_q(ciphertext, c);
        if (boringssl_) return boringssl_secret(secret, plaintext, ciphertext);
        sponge(sha3_256_kind, secret, {plaintext.span().first(2 * size_3_)});
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext, const SecretKey& key) const {
        Bounded c = unpack_sum_zero(ciphertext);
        const Bounded m = times_mod_3(key.f_inverse, rq_.multiply(key.f, c));
        const Bounded r_h = centred_difference(std::move(c), lift(m.copy()));
        const Bounded r = mod_q_and_phi(rq_.multiply(key.h_inverse, r_h));

        const std::uint32_t invalid = padding_of(ciphertext) | count_not_ternary(r) | type_flaws(m);
        Buffer<std::uint8_t> plaintext = pack_plaintext(r, m);
        if (boringssl_) {
            Block rejected;
            hmac_sha256(rejected, key.rejection_key, ciphertext);
            boringssl_secret(secret, plaintext, ciphertext);
            return copy_if(nonzero_mask(invalid), secret, rejected);
        }
        Buffer<std::uint8_t> rejection(32 + size_q_ + sha3_256_kind.rate);
        copy_bytes(rejection.span(), key.rejection_key);
        copy_bytes(rejection.span().subspan(32), ciphertext);
        sha3_256_of_either(secret, nonzero_mask(invalid), rejection.span().first(32 + size_q_),
                           plaintext.span().first(2 * size_3_));
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const {
        const Inverse h = recover_h(secret_key);
        // It exists for every well-formed key.
        if (declassified(h.exists) == 0) return std::nullopt;
        Bytes public_key(size_q_);
        pack_q(public_key, h.value);
        return public_key;
    }

    std::uint32_t flaws_of(ByteView secret_key) const {
        const Bounded f = unpack_3(secret_key);
        const Bounded f_inverse = unpack_3(secret_key.subspan(size_3_));
        Buffer<std::uint8_t> canonical(2 * size_3_);
        pack_trits(canonical.data(), f);
        pack_trits(canonical.data() + size_3_, f_inverse);

        Coefficients one = times_mod_3(r3_.transform(f_inverse), f.copy());
        one[0] ^= 1;

        const Inverse h = recover_h(secret_key);
        Coefficients f_h = rq_.multiply(h.value, f);
        scale(f_h, inverse_of(3));
        const Bounded g = mod_q_and_phi(hps_ ? std::move(f_h) : over_x_minus_1(f_h, 0));

        return difference_mask(canonical.span(), secret_key) | weight_of(one) | ~h.exists |
               padding_of(secret_key.subspan(2 * size_3_, size_q_)) | count_not_ternary(g) |
               (hps_ && log_q_ == 1 ? weight_of(g) ^ w_ : type_flaws(g));  // Mod 2 has no signs.
    }

private:
    struct TernaryPair {
        Bounded first;
        Bounded second;
    };

    /// (f, g) or (r, m), from one request.
    TernaryPair sample_pair(RandomSource& random) const {
        Buffer<std::uint8_t> coins(n_ - 1 + (hps_ ? packed_size(n_ - 1, 30) : n_ - 1));
        random.draw(coins.span());
        const std::uint8_t* const rest = &coins[n_ - 1];
        return {sample_mod_3(coins.data(), n_),
                hps_ ? sample_fixed_type(rest, n_, w_) : sample_mod_3(rest, n_)};
    }

    TernaryPair draw_f_and_g(RandomSource& random) const {
        std::optional<TernaryPair> pair;
        retry_sampling([&] {
            pair = sample_pair(random);
            // A rejected pair is thrown away, so the verdict tells nothing about the key.
            return declassified(nonzero_mask(weight_of(pair->first)) &
                                nonzero_mask(weight_of(pair->second))) != 0;
        });
        if (hps_) return std::move(*pair);
        return {correlated(std::move(pair->first)),
                times_x_minus_1(correlated(std::move(pair->second)))};
    }

    /// Nonzero if, in HPS, a ternary polynomial lacks w/2 ones or w/2 minus ones.
    std::uint32_t type_flaws(const Coefficients& a) const {
        return hps_ ? (weight_of(a) ^ w_) | sum_of(a) : 0;
    }

    Bounded lift(Bounded m) const {
        if (hps_) return m;
        // The multiple of Φ that makes m's sum 0 mod 3; n is its own inverse there.
        const std::uint32_t shift = Divider(3).remainder((3 * n_ - sum_of(m)) * n_);
        // The quotient's coefficients are sums of up to n terms of -1...3, so under 2^14.
        return times_x_minus_1(mapped_within(Bound{1}, over_x_minus_1(m, static_cast<int>(shift)),
                                             [](I16 x) { return centre_small_mod_3(x); }));
    }

    /// a·b mod (3, Φ).
    Bounded times_mod_3(const Spectrum& a, Bounded b) const {
        return mod_3_and_phi(r3_.multiply(a, centred_mod_3(std::move(b))));
    }

    /// For a ternary a.
    static Bounded mod_3_and_phi(Coefficients a) {
        const I16 last = splat(a[a.size() - 1]);
        return mapped_within(Bound{1}, std::move(a),
                             [&](I16 x) { return centre_small_mod_3(x - last); });
    }

    Bounded mod_q_and_phi(Coefficients a) const {
        reduce_mod_cyclotomic(a);
        return centred(std::move(a));
    }

    /// The inverse of the stored 1/h, plus the multiple of Φ that makes its sum zero.
    Inverse recover_h(ByteView secret_key) const {
        Inverse h = invert_mod_power_of_2(unpack_q(secret_key.subspan(2 * size_3_)), log_q_, rq_);
        const I16 shift = splat(sum_of(h.value)) * splat(inverse_of(n_));
        h.value = mapped_within(Bound{half_q_}, std::move(h.value),
                                [&](I16 x) { return centre_mod_power_of_2(x - shift, log_q_); });
        return h;
    }

    /// Followed by room for the hash's padding.
    Buffer<std::uint8_t> pack_plaintext(const Coefficients& r, const Coefficients& m) const {
        Buffer<std::uint8_t> packed(2 * size_3_ + sha3_256_kind.rate);
        pack_trits(packed.data(), r);
        pack_trits(packed.data() + size_3_, m);
        return packed;
    }

    void boringssl_secret(MutableByteView secret, const Buffer<std::uint8_t>& plaintext,
                          ByteView ciphertext) const {
        const ByteView r = plaintext.span().first(size_3_);
        const ByteView m = plaintext.span().subspan(size_3_, size_3_);
        sha256(secret, {NtruValues::boringssl_label, m, r, ciphertext});
    }

    static void scale(Coefficients& a, int factor) {
        update(a, [&](I16 x) { return x * splat(factor); });
    }

    Bounded centred(Coefficients a) const { return centred_mod_power_of_2(std::move(a), log_q_); }

    Bounded centred_difference(Coefficients a, const Coefficients& b) const {
        const int bits = log_q_;
        return mapped_within(
            Bound{half_q_}, std::move(a),
            [&](I16 x, I16 y) { return centre_mod_power_of_2(x - y, bits); }, b);
    }

    void pack_q(MutableByteView out, const Coefficients& a) const {
        pack_bits(out.data(), a, n_ - 1, log_q_);
    }

    std::uint32_t padding_of(ByteView packed) const {
        return packed.back() >> (((n_ - 1) * log_q_ + 7) % 8 + 1);
    }

    Bounded unpack_3(ByteView bytes) const { return unpack_trits(bytes.data(), n_); }
    Coefficients unpack_q(ByteView bytes) const {
        return unpack_bits(bytes.data(), n_ - 1, log_q_, n_);
    }

    Bounded unpack_sum_zero(ByteView bytes) const {
        Coefficients a = unpack_q(bytes);
        a[n_ - 1] = static_cast<std::int16_t>(-sum_of(a));
        return centred(std::move(a));
    }

    bool hps_;
    bool boringssl_;
    int n_;
    int w_;
    int half_q_;
    int log_q_;
    std::size_t size_3_;
    std::size_t size_q_;
    Multiplier rq_;
    Multiplier r3_;
};

std::unique_ptr<Scheme> make_kem(const Values& values) {
    return std::make_unique<FastScheme<Ntru>>(ntru_values(values));
}

}  // namespace

namespace hps_hrss {

FastParts fast_parts() { return {.make_kem = make_kem}; }

}  // namespace hps_hrss
NTRU_ISA_END
