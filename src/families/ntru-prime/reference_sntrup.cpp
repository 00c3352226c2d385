// Streamlined NTRU Prime, as in NIST's round 3.
#include "families/ntru-prime/reference.hpp"
#include "scheme/retry.hpp"

namespace ntru::reference {
namespace {

class Sntrup final : public NtruPrime {
public:
    Sntrup(const SntrupValues& values, Strategy strategy)
        : NtruPrime(values.p, values.q, values.w, strategy),
          r3_(rq_.with_q(3).with_strategy(strategy)) {}

    std::vector<Ring> rings() const override { return {rq_, r3_}; }

    Sizes sizes() const override {
        return {rq_size_, 3 * small_size_ + rq_size_ + 32, rounded_size_ + 32, 32};
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const auto [g, g_inverse] = sample_invertible(random);
        const Poly f = short_from(draw_words(random));
        const Poly h = rq_.lift(g) / (3 * f);  // The ring mod q is a field.
        write(public_key, {encode_rq(h)});
        write(secret_key, {encode_small(f), encode_small(g_inverse), public_key,
                           draw(random, small_size_), hash(4, {public_key})});
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        const Poly r = short_from(draw_words(random));
        write(ciphertext, {hide(r, public_key, hash(4, {public_key}))});
        write(secret, {session_key(1, encode_small(r), ciphertext)});
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const auto [f, g_inverse, public_key, rho, key_hash] = unpack_key(secret_key);
        const Poly c = decode_rounded(ciphertext);
        Poly r = rq_.lift(r3_.lift(3 * f * c) * g_inverse);
        if (!is_short(r)) r = rq_.poly(Coefficients(w_, 1));

        const bool valid = same_bytes(hide(r, public_key, key_hash), ciphertext);
        write(secret, {valid ? session_key(1, encode_small(r), ciphertext)
                             : session_key(0, rho, ciphertext)});
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return join({unpack_key(secret_key).public_key});
    }

    bool is_consistent(ByteView secret_key) const override {
        const auto [f, g_inverse, public_key, rho, key_hash] = unpack_key(secret_key);
        const Poly h = decode_rq(public_key);
        const Poly g = 3 * f * h;
        const Bytes canonical = join(
            {encode_small(f), encode_small(g_inverse), encode_rq(h), rho, hash(4, {public_key})});
        return same_bytes(canonical, secret_key) && is_short(f) && is_ternary(g.centred()) &&
               r3_.lift(g) * g_inverse == r3_.one();
    }

private:
    struct SecretKey {
        Poly f, g_inverse;
        ByteView public_key, rho, key_hash;
    };

    /// g and 1/g mod 3. That ring need not be a field.
    std::pair<Poly, Poly> sample_invertible(RandomSource& random) const {
        Poly g = r3_.zero(), g_inverse = g;
        retry_sampling([&] {
            g = r3_.poly(map(draw_words(random),
                             [](auto word) { return (3 * (word & 0x3FFFFFFF) >> 30) - 1; }));
            g_inverse = g.inverse().value_or(r3_.zero());
            return !g_inverse.is_zero();
        });
        return {g, g_inverse};
    }

    /// The ciphertext for r: its encryption, then its confirmation.
    Bytes hide(const Poly& r, ByteView public_key, ByteView key_hash) const {
        return join({encode_rounded(decode_rq(public_key) * r),
                     hash(2, {hash(3, {encode_small(r)}), key_hash})});
    }

    static Bytes session_key(std::uint8_t prefix, ByteView input, ByteView ciphertext) {
        return hash(prefix, {hash(3, {input}), ciphertext});
    }

    SecretKey unpack_key(ByteView key) const {
        const auto [f, g_inverse, public_key, rho, key_hash] =
            split(key, small_size_, small_size_, rq_size_, small_size_);
        return {rq_.poly(decode_small(f)), r3_.poly(decode_small(g_inverse)), public_key, rho,
                key_hash};
    }

    Ring r3_;
};

}  // namespace

std::unique_ptr<Scheme> make_sntrup(const SntrupValues& values, Strategy strategy) {
    return std::make_unique<Sntrup>(values, strategy);
}

}  // namespace ntru::reference
