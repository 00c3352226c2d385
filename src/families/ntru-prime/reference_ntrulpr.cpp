// NTRU LPRime, as in NIST's round 3.
#include "families/ntru-prime/reference.hpp"
#include "symmetric/cipher.hpp"

namespace ntru::reference {
namespace {

constexpr int input_bits = 256;

class Ntrulpr final : public NtruPrime {
public:
    Ntrulpr(const NtrulprValues& values, Strategy strategy)
        : NtruPrime(values.p, values.q, values.w, strategy), tau_(values.tau) {}

    std::vector<Ring> rings() const override { return {rq_}; }

    Sizes sizes() const override {
        const std::size_t public_key = 32 + rounded_size_;
        return {public_key, small_size_ + public_key + 64,
                rounded_size_ + packed_size(input_bits, 4) + 32, 32};
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const Bytes seed = draw(random, 32);
        const Poly a = short_from(draw_words(random));
        write(public_key, {public_key_for(seed, a)});
        write(secret_key, {encode_small(a), public_key, draw(random, 32), hash(4, {public_key})});
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        const Bytes r = draw(random, 32);
        write(ciphertext, {hide(r, public_key, hash(4, {public_key}))});
        write(secret, {hash(1, {r, ciphertext})});
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const auto [a, public_key, rho, key_hash] = unpack_key(secret_key);
        const auto [rounded, tops] = split(ciphertext, rounded_size_);
        const Poly shifted = rq_.poly(
            map(unpack_bits(tops, input_bits, 4), [&](auto t) { return right(t) + 4 * w_ + 1; }));
        const Coefficients noisy = (shifted - a * decode_rounded(rounded)).centred();
        const Bytes r = pack_bits(map(first(noisy, input_bits), [](auto c) { return c < 0; }), 1);

        const bool valid = same_bytes(hide(r, public_key, key_hash), ciphertext);
        write(secret, {valid ? hash(1, {r, ciphertext}) : hash(0, {rho, ciphertext})});
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return join({unpack_key(secret_key).public_key});
    }

    bool is_consistent(ByteView secret_key) const override {
        const auto [a, public_key, rho, key_hash] = unpack_key(secret_key);
        const Bytes canonical = join(
            {encode_small(a), public_key_for(public_key.first(32), a), rho, hash(4, {public_key})});
        return same_bytes(canonical, secret_key) && is_short(a);
    }

private:
    struct SecretKey {
        Poly a;
        ByteView public_key, rho, key_hash;
    };

    std::int64_t top(std::int64_t c) const { return (tau_[1] * (c + tau_[0]) + 16384) >> 15; }
    std::int64_t right(std::int64_t t) const { return tau_[3] * t - tau_[2]; }

    Coefficients expand(ByteView key) const {
        Bytes stream(packed_size(p_, 32));
        aes256_ctr_stream(stream, key);
        return unpack_bits(stream, p_, 32);
    }

    Poly generator(ByteView seed) const {
        return rq_.poly(map(expand(seed), [&](auto word) { return word % q_ - half_; }));
    }

    Bytes public_key_for(ByteView seed, const Poly& a) const {
        return join({seed, encode_rounded(a * generator(seed))});
    }

    /// The ciphertext for r: its encryption, then its confirmation.
    Bytes hide(ByteView r, ByteView public_key, ByteView key_hash) const {
        const auto [seed, rounded] = split(public_key, 32);
        const Poly b = short_from(expand(hash(5, {r})));
        const Poly c =
            b * decode_rounded(rounded) + half_ * rq_.poly(unpack_bits(r, input_bits, 1));
        const Coefficients tops =
            map(first(c.centred(), input_bits), [&](auto x) { return top(x); });
        return join(
            {encode_rounded(b * generator(seed)), pack_bits(tops, 4), hash(2, {r, key_hash})});
    }

    SecretKey unpack_key(ByteView key) const {
        const auto [a, public_key, rho, key_hash] = split(key, small_size_, 32 + rounded_size_, 32);
        return {rq_.poly(decode_small(a)), public_key, rho, key_hash};
    }

    std::array<int, 4> tau_;
};

}  // namespace

std::unique_ptr<Scheme> make_ntrulpr(const NtrulprValues& values, Strategy strategy) {
    return std::make_unique<Ntrulpr>(values, strategy);
}

}  // namespace ntru::reference
