// NTRU-HPS and NTRU-HRSS, as in NIST's round 3. Φ is (x^n - 1)/(x - 1).
#include <bit>
#include <numeric>

#include "families/ntru/rules.hpp"
#include "reference/common.hpp"
#include "reference/key_lattice.hpp"
#include "scheme/retry.hpp"
#include "symmetric/hash.hpp"

namespace ntru::hps_hrss {
namespace {

using namespace reference;

class Ntru final : public RingScheme {
public:
    Ntru(const NtruValues& values, Strategy strategy)
        : hps_(values.variant == NtruValues::Variant::hps),
          boringssl_(values.variant == NtruValues::Variant::boringssl_hrss),
          n_(values.n),
          w_(values.w),
          log_q_(std::countr_zero(static_cast<unsigned>(values.q))),
          rq_(Ring::cyclic(n_, values.q).with_strategy(strategy)),
          sq_(Ring::monic(Coefficients(n_, 1), values.q).with_strategy(strategy)),
          s3_(sq_.with_q(3).with_strategy(strategy)),
          over_x_minus_1_(hps_ ? s3_.zero() : s3_.poly({-1, 1}).pow(-1)) {}

    std::vector<Ring> rings() const override { return {rq_, sq_, s3_}; }

    Sizes sizes() const override { return {size_q(), 2 * size_3() + size_q() + 32, size_q(), 32}; }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        Poly f = s3_.zero(), g0 = s3_.zero();
        retry_sampling([&] {
            std::tie(f, g0) = sample_pair(random);
            return !f.is_zero() && !g0.is_zero();
        });
        if (!hps_) f = correlated(f), g0 = correlated(g0);
        const Poly g = g_factor() * rq_.lift(g0);

        // Φ is irreducible mod 2 and mod 3, so f and g have inverses.
        const Poly v = sq_.one() / sq_.lift(g * rq_.lift(f));
        const Poly h = rq_.lift(v) * g * g;
        const Poly h_inverse = v * sq_.lift(f) * sq_.lift(f);
        write(public_key, {pack_q(h)});
        write(secret_key, {pack_3(f), pack_3(s3_.one() / f), pack_q(h_inverse), draw(random, 32)});
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        const auto [r, m] = sample_pair(random);
        write(ciphertext, {pack_q(rq_.lift(r) * unpack_sum_zero(public_key) + lift(m))});
        derive_secret(secret, r, m, ciphertext);
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const auto [f, f_inverse, h_inverse, s] = unpack_key(secret_key);
        const Poly c = unpack_sum_zero(ciphertext);
        const Poly m = s3_.lift(c * rq_.lift(f)) * f_inverse;
        const Poly r = sq_.lift(c - lift(m)) * h_inverse;

        const bool padding_is_zero = same_bytes(pack_q(c), ciphertext);
        if (padding_is_zero && is_ternary(r.centred()) && (!hps_ || has_fixed_type(m))) {
            derive_secret(secret, s3_.lift(r), m, ciphertext);
        } else if (boringssl_) {
            hmac_sha256(secret, s, ciphertext);
        } else {
            sha3_256(secret, {s, ciphertext});
        }
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        const auto h = recover_h(unpack_key(secret_key).h_inverse);
        return h ? std::optional(pack_q(*h)) : std::nullopt;
    }

    bool is_consistent(ByteView secret_key) const override {
        const auto [f, f_inverse, h_inverse, s] = unpack_key(secret_key);
        const Bytes canonical = join({pack_3(f), pack_3(f_inverse), pack_q(h_inverse), s});
        const auto h = recover_h(h_inverse);
        if (!same_bytes(canonical, secret_key) || f * f_inverse != s3_.one() || !h) return false;

        const Poly g0 = sq_.lift(*h * rq_.lift(f)) / sq_.lift(g_factor());
        if (!is_ternary(g0.centred())) return false;
        // Mod 2 the signs are lost.
        return !hps_ || (log_q_ == 1 ? weight(g0.centred()) == w_ : has_fixed_type(g0));
    }

    /// h/3 is g/f. Any rotation of f decrypts, and one that ends in zero fits a secret key.
    KeyLattice key_lattice(ByteView public_key) const {
        const Poly h = unpack_sum_zero(public_key);
        const auto key_from = [scheme = *this, h](const Coefficients& vector) {
            return scheme.secret_key_from(first(vector, scheme.n_), h);
        };
        return {ntru_basis(InvMod(NTL::ZZ{3} % rq_.q(), rq_.q()) * h), key_from};
    }

private:
    std::optional<Bytes> secret_key_from(Coefficients f, const Poly& h) const {
        const auto zero = std::ranges::find(f, 0);
        if (!is_ternary(f) || zero == f.end()) return std::nullopt;
        std::rotate(f.begin(), zero + 1, f.end());
        const auto f_inverse = s3_.poly(f).inverse();
        const auto h_inverse = sq_.lift(h).inverse();
        if (!f_inverse || !h_inverse) return std::nullopt;
        return join({pack_3(s3_.poly(f)), pack_3(*f_inverse), pack_q(*h_inverse), Bytes(32)});
    }

    struct SecretKey {
        Poly f, f_inverse, h_inverse;
        ByteView s;
    };

    void derive_secret(MutableByteView secret, const Poly& r, const Poly& m,
                       ByteView ciphertext) const {
        if (!boringssl_) return sha3_256(secret, {pack_3(r), pack_3(m)});
        sha256(secret, {NtruValues::boringssl_label, pack_3(m), pack_3(r), ciphertext});
    }

    Poly g_factor() const { return hps_ ? rq_.poly({3}) : rq_.poly({-3, 3}); }

    Poly lift(const Poly& m) const {
        return hps_ ? rq_.lift(m) : rq_.poly({-1, 1}) * rq_.lift(m * over_x_minus_1_);
    }

    /// h is the multiple of x - 1 that inverts h⁻¹ mod Φ.
    std::optional<Poly> recover_h(const Poly& h_inverse) const {
        const auto quotient = (h_inverse * sq_.poly({-1, 1})).inverse();
        if (!quotient) return std::nullopt;
        return rq_.poly({-1, 1}) * rq_.lift(*quotient);
    }

    // Sampling

    /// (f, g) before their adjustments, or (r, m), from one request.
    std::pair<Poly, Poly> sample_pair(RandomSource& random) const {
        const Bytes coins = draw(random, n_ - 1 + (hps_ ? packed_size(n_ - 1, 30) : n_ - 1));
        const auto [head, tail] = split(coins, n_ - 1);
        return {ternary(head), hps_ ? fixed_type(tail) : ternary(tail)};
    }

    Poly ternary(ByteView coins) const { return s3_.poly(unpack_bits(coins, n_ - 1, 8)); }

    /// Makes the sum of a_i·a_(i+1) non-negative.
    Poly correlated(const Poly& poly) const {
        Coefficients a = poly.centred();
        if (std::inner_product(a.begin() + 1, a.end(), a.begin(), std::int64_t{0}) < 0) {
            for (std::size_t i = 0; i < a.size(); i += 2) a[i] = -a[i];
        }
        return s3_.poly(a);
    }

    Poly fixed_type(ByteView coins) const {
        Coefficients keys = unpack_bits(coins, n_ - 1, 30);
        for (int i = 0; i < n_ - 1; ++i) {
            keys[i] = static_cast<std::int32_t>(4 * keys[i] + (i < w_ / 2 ? 1 : i < w_ ? 2 : 0));
        }
        std::ranges::sort(keys);
        return s3_.poly(map(keys, [](auto key) { return key & 3; }));
    }

    bool has_fixed_type(const Poly& poly) const {
        const Coefficients a = poly.centred();
        return std::ranges::count(a, 1) == w_ / 2 && std::ranges::count(a, -1) == w_ / 2;
    }

    // Packing

    std::size_t size_3() const { return (n_ + 3) / 5; }
    std::size_t size_q() const { return packed_size(n_ - 1, log_q_); }

    static constexpr std::array powers_of_3{1, 3, 9, 27, 81};

    Bytes pack_3(const Poly& poly) const {
        const Coefficients digits = poly.coefficients();
        Coefficients bytes(size_3());
        for (int i = 0; i < n_ - 1; ++i) bytes[i / 5] += digits[i] * powers_of_3[i % 5];
        return pack_bits(bytes, 8);
    }

    Poly unpack_3(ByteView bytes) const {
        Coefficients digits(n_ - 1);
        for (int i = 0; i < n_ - 1; ++i) digits[i] = bytes[i / 5] / powers_of_3[i % 5];
        return s3_.poly(digits);
    }

    Bytes pack_q(const Poly& poly) const {
        return pack_bits(first(poly.coefficients(), n_ - 1), log_q_);
    }

    Poly unpack_sum_zero(ByteView bytes) const {
        Coefficients a = unpack_bits(bytes, n_ - 1, log_q_);
        a.push_back(-std::accumulate(a.begin(), a.end(), std::int64_t{0}));
        return rq_.poly(a);
    }

    SecretKey unpack_key(ByteView key) const {
        const auto [f, f_inverse, h_inverse, s] = split(key, size_3(), size_3(), size_q());
        return {unpack_3(f), unpack_3(f_inverse), sq_.poly(unpack_bits(h_inverse, n_ - 1, log_q_)),
                s};
    }

    bool hps_, boringssl_;
    int n_, w_, log_q_;
    Ring rq_, sq_, s3_;    // Mod (q, x^n - 1), (q, Φ) and (3, Φ).
    Poly over_x_minus_1_;  // Mod (3, Φ). Only HRSS needs it.
};

std::unique_ptr<Scheme> make_kem(const Values& values, Strategy strategy) {
    return std::make_unique<Ntru>(ntru_values(values), strategy);
}

KeyLattice lattice_of(const Values& values, ByteView public_key) {
    return Ntru{ntru_values(values), Strategy::automatic}.key_lattice(public_key);
}

}  // namespace

NtlParts ntl_parts() { return {.make_kem = make_kem, .key_lattice = lattice_of}; }

}  // namespace ntru::hps_hrss
