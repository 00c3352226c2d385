// NewHope, CPA and CCA. The specification multiplies in the transform domain. Here products are
// the ring's own, and the transform is only how a polynomial is sampled and sent.
#include <bit>

#include "families/newhope/rules.hpp"
#include "reference/common.hpp"
#include "reference/evaluation.hpp"
#include "symmetric/hash.hpp"

namespace ntru::newhope {
namespace {

using namespace reference;

Bytes shake(std::size_t size, MessageParts message) {
    Bytes digest(size);
    shake256(digest, message);
    return digest;
}

Bytes byte(int value) { return {static_cast<std::uint8_t>(value)}; }

/// The byte that version 1.1 puts before a hash's input, to keep its uses apart.
enum Domain { key_seeds = 1, cpa_coins = 2, cca_message = 4, cca_coins = 8 };

class NewHope final : public RingScheme {
public:
    NewHope(const NewHopeValues& values, Strategy strategy)
        : cca_(values.transform == NewHopeValues::Transform::cca),
          separates_domains_(values.separates_domains),
          n_(values.n),
          q_(values.q),
          k_(values.k),
          q_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(q_)))),
          poly_size_(packed_size(n_, q_bits_)),
          rq_(Ring::negacyclic(n_, q_).with_strategy(strategy)),
          evaluation_(rq_, values.gamma) {}

    std::vector<Ring> rings() const override { return {rq_}; }

    Sizes sizes() const override {
        return {poly_size_ + 32, cca_ ? 2 * poly_size_ + 96 : poly_size_,
                poly_size_ + packed_size(n_, 3) + (cca_ ? 32 : 0), 32};
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const Bytes seeds = shake(64, {prefix(key_seeds), draw(random, 32)});
        const auto [seed, z] = split(seeds, 32);
        const Poly s = reversed_noise(z, 0);
        write(public_key, {encode(uniform(seed) * s + reversed_noise(z, 1)), seed});
        if (!cca_) return write(secret_key, {encode(s)});
        write(secret_key, {encode(s), public_key, shake(32, {public_key}), draw(random, 32)});
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        if (cca_) {
            const Bytes m = shake(32, {prefix(cca_message), draw(random, 32)});
            const auto [hidden, key] = hide(m, public_key, shake(32, {public_key}));
            write(ciphertext, {hidden});
            shake256(secret, {key, shake(32, {ciphertext})});
        } else {
            const Bytes expanded = shake(64, {prefix(cpa_coins), draw(random, 32)});
            const auto [m, coins] = split(expanded, 32);
            write(ciphertext, {encrypt(m, public_key, coins)});
            shake256(secret, {m});
        }
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const Bytes m = decrypt(ciphertext, decode(secret_key));
        if (!cca_) return shake256(secret, {m});
        const auto [s, public_key, key_hash, rejection_key] = split_cca_key(secret_key);
        const auto [hidden, key] = hide(m, public_key, key_hash);
        const bool valid = same_bytes(hidden, ciphertext);
        shake256(secret, {valid ? ByteView(key) : rejection_key, shake(32, {ciphertext})});
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return cca_ ? std::optional(join({split_cca_key(secret_key)[1]})) : std::nullopt;
    }

    bool is_consistent(ByteView secret_key) const override {
        if (!cca_) return is_canonical(secret_key);
        const auto [s, public_key, key_hash, rejection_key] = split_cca_key(secret_key);
        const auto [b, seed] = split(public_key, poly_size_);
        const auto is_noise = [&](const Poly& poly) {
            return std::ranges::all_of(poly.centred(), [&](auto c) { return -k_ <= c && c <= k_; });
        };
        return is_canonical(s) && is_canonical(public_key) && is_noise(decode(s)) &&
               is_noise(decode(b) - uniform(seed) * decode(s)) &&
               same_bytes(key_hash, shake(32, {public_key}));
    }

private:
    Bytes prefix(Domain domain) const { return separates_domains_ ? byte(domain) : Bytes{}; }

    Bytes encrypt(ByteView m, ByteView public_key, ByteView coins) const {
        const auto [b, seed] = split(public_key, poly_size_);
        Coefficients mu = unpack_bits(m, 256, 1);
        for (int i = 256; i < n_; ++i) mu.push_back(mu[i - 256]);

        const Poly t = reversed_noise(coins, 0);
        const Poly u = uniform(seed) * t + reversed_noise(coins, 1);
        const Poly v = decode(b) * t + rq_.poly(noise(coins, 2)) + q_ / 2 * rq_.poly(mu);
        const auto compress = [&](auto c) { return (8 * c + q_ / 2) / q_ % 8; };
        return join({encode(u), pack_bits(map(v.coefficients(), compress), 3)});
    }

    Bytes decrypt(ByteView ciphertext, const Poly& s) const {
        const auto [u, h] = split(ciphertext, poly_size_);
        const Poly v =
            rq_.poly(map(unpack_bits(h, n_, 3), [&](auto c) { return (c * q_ + 4) / 8; }));
        const Coefficients d = (decode(u) * s - v).coefficients();
        Coefficients distances(256);
        for (int i = 0; i < n_; ++i) distances[i % 256] += std::abs(d[i] - q_ / 2);
        return pack_bits(map(distances, [&](auto sum) { return sum < n_ / 256 * q_ / 4; }), 1);
    }

    /// The CCA ciphertext for m, and the key that goes with it.
    std::pair<Bytes, Bytes> hide(ByteView m, ByteView public_key, ByteView key_hash) const {
        const Bytes expanded = shake(96, {prefix(cca_coins), m, key_hash});
        const auto [key, coins, confirmation] = split(expanded, 32, 32);
        return {join({encrypt(m, public_key, coins), confirmation}), join({key})};
    }

    std::array<ByteView, 4> split_cca_key(ByteView key) const {
        return split(key, poly_size_, poly_size_ + 32, 32);
    }

    // Sampling

    Poly uniform(ByteView seed) const {
        Coefficients values;
        for (int block = 0; block < n_ / 64; ++block) {
            const Coefficients kept = evaluation_.uniform_values(64, {seed, byte(block)});
            values.insert(values.end(), kept.begin(), kept.end());
        }
        return evaluation_.interpolate(values);
    }

    Coefficients noise(ByteView seed, int nonce) const {
        Coefficients values(n_);
        for (int block = 0; block < n_ / 64; ++block) {
            const Bytes stream = shake(packed_size(64, 2 * k_), {seed, byte(nonce), byte(block)});
            const Coefficients sums = map(unpack_bits(stream, 2 * 64, k_), [](auto bits) {
                return std::popcount(static_cast<std::uint64_t>(bits));
            });
            for (int i = 0; i < 64; ++i) values[64 * block + i] = sums[2 * i] - sums[2 * i + 1];
        }
        return values;
    }

    /// The specification's NTT takes its input to be in bit-reversed order.
    Poly reversed_noise(ByteView seed, int nonce) const {
        return rq_.poly(bit_reversed(noise(seed, nonce)));
    }

    Bytes encode(const Poly& poly) const { return pack_bits(evaluation_.values_of(poly), q_bits_); }

    Poly decode(ByteView bytes) const {
        return evaluation_.interpolate(unpack_bits(bytes, n_, q_bits_));
    }

    bool is_canonical(ByteView bytes) const {
        return std::ranges::max(unpack_bits(bytes, n_, q_bits_)) < q_;
    }

    bool cca_, separates_domains_;
    int n_, q_, k_, q_bits_;
    std::size_t poly_size_;
    Ring rq_;
    Evaluation evaluation_;
};

std::unique_ptr<Scheme> make_kem(const Values& values, Strategy strategy) {
    return std::make_unique<NewHope>(newhope_values(values), strategy);
}

}  // namespace

NtlParts ntl_parts() { return {.make_kem = make_kem}; }

}  // namespace ntru::newhope
