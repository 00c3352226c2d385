// NTRU LPRime.
#include <utility>

#include "families/ntru-prime/fast.hpp"
#include "kernels/pack.hpp"
#include "kernels/sample.hpp"
#include "kernels/sort.hpp"
#include "symmetric/cipher.hpp"

NTRU_ISA_BEGIN
namespace {

constexpr int message_bits = 256;
constexpr std::size_t top_size = packed_size(message_bits, 4);

void expand(std::span<std::uint32_t> words, ByteView key) {
    aes256_ctr_stream({reinterpret_cast<std::uint8_t*>(words.data()), words.size_bytes()}, key);
}

class Ntrulpr {
public:
    struct PublicKey {
        Spectrum generator;
        Spectrum a;
        Block hash;
    };
    struct SecretKey {
        Spectrum a;
        PublicKey public_key;
        Block rejection_key;
    };

    explicit Ntrulpr(const NtrulprValues& values)
        : ring_(values.p, values.q, values.w), tau_(values.tau), mod_q_(values.q) {}

    int degree() const { return ring_.p; }

    Sizes sizes() const {
        return {public_size(), ring_.small_size + public_size() + 64,
                ring_.rounded.size() + top_size + 32, 32};
    }

    void generate_keys(KeyBatch keys, RandomSource& random) const {
        for (const auto& key : keys) generate_key(key.public_key, key.secret_key, random);
    }

    void generate_key(MutableByteView public_key, MutableByteView secret_key,
                      RandomSource& random) const {
        const auto parts = parts_of(secret_key);
        random.draw(public_key.first(32));
        const Bounded a = ring_.draw_short(random);
        random.draw(parts.rho);

        complete_public_key(public_key, a);
        ring_.encode_small(parts.a, a);
        copy_bytes(parts.public_key, public_key);
        copy_bytes(parts.key_hash, hash(Domain::public_key, public_key));
    }

    PublicKey load_public_key(ByteView bytes) const {
        return load_public_key(bytes, hash(Domain::public_key, bytes));
    }

    SecretKey load_secret_key(ByteView bytes) const {
        const auto parts = parts_of(bytes);
        SecretKey key{ring_.rq.transform(ring_.decode_small(parts.a)),
                      load_public_key(parts.public_key, parts.key_hash),
                      {}};
        copy_bytes(key.rejection_key, parts.rho);
        return key;
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, const PublicKey& key,
                     RandomSource& random) const {
        Block r;
        random.draw(r);
        encrypt(ciphertext, r, key);
        copy_bytes(secret, hash(Domain::session, r, ciphertext));
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext, const SecretKey& key) const {
        const Bounded a_b = ring_.rq.multiply(key.a, ring_.decode_rounded(ciphertext));
        Coefficients bits =
            unpack_bits(&ciphertext[ring_.rounded.size()], message_bits, 4, message_bits);

        // Right(T) - aB + 4w + 1, where Right(T) = τ₃·T - τ₂.
        const Canonical mod_q = Canonical::mod(mod_q_);
        const VectorFactor slope = splat(mod_q_.factor(tau_[3]));
        const I16 offset = mod_q.of_signed(splat(mod_q_.centre(4 * ring_.w + 1 - tau_[2])));
        update(
            bits,
            [&](I16 top, I16 x) {
                const I16 right = mod_q.add(mod_q.times(top, slope), offset);
                return mod_q.centred(mod_q.subtract(right, mod_q.of_signed(x))) >> 15;
            },
            a_b);
        Block r;
        pack_bits(r.data(), bits, message_bits, 1);

        Buffer<std::uint8_t> expected(ciphertext.size());
        encrypt(expected.span(), r, key.public_key);
        derive_secret(secret, ciphertext, expected.span(), r, key.rejection_key);
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const {
        const ByteView public_key = parts_of(secret_key).public_key;
        return Bytes(public_key.begin(), public_key.end());
    }

    std::uint32_t flaws_of(ByteView secret_key) const {
        const auto parts = parts_of(secret_key);
        const Bounded a = ring_.decode_small(parts.a);
        Buffer<std::uint8_t> public_key(public_size());
        copy_bytes(public_key.span(), parts.public_key);
        complete_public_key(public_key.span(), a);
        return ring_.small_flaws(parts.a) | ring_.short_flaws(a) |
               difference_mask(public_key.span(), parts.public_key) |
               difference_mask(hash(Domain::public_key, parts.public_key), parts.key_hash);
    }

private:
    template <typename View>
    struct Parts {
        View a, public_key, rho, key_hash;
    };

    template <typename View>
    Parts<View> parts_of(View secret_key) const {
        Fields fields{secret_key};
        return {fields.next(ring_.small_size), fields.next(public_size()), fields.next(32),
                fields.next(32)};
    }

    std::size_t public_size() const { return 32 + ring_.rounded.size(); }

    Spectrum generator(ByteView seed, Partners partners) const {
        Buffer<std::uint32_t> words(ring_.p);
        expand(words.span(), seed);
        return ring_.rq.transform(sample_mod_q(words, ring_.q), partners);
    }

    /// Follows the seed with a·G, rounded.
    void complete_public_key(MutableByteView public_key, const Bounded& a) const {
        const Spectrum g = generator(public_key.first(32), Partners{a.bound().magnitude});
        ring_.encode_rounded(public_key.subspan(32), ring_.rq.multiply(g, a));
    }

    PublicKey load_public_key(ByteView bytes, ByteView key_hash) const {
        PublicKey key{generator(bytes.first(32), ternary_partners),
                      ring_.rq.transform(ring_.decode_rounded(bytes.subspan(32)), ternary_partners),
                      {}};
        copy_bytes(key.hash, key_hash);
        return key;
    }

    void encrypt(MutableByteView ciphertext, const Block& r, const PublicKey& key) const {
        Buffer<std::uint32_t> words = make_sort_keys(ring_.p);
        expand(words.span().first(ring_.p), hash(Domain::short_seed, r));
        const Spectrum b = ring_.rq.transform(sample_short(std::move(words), ring_.p, ring_.w));

        const Canonical mod_q = Canonical::mod(mod_q_);
        const I16 half_q = splat(ring_.half_q);
        Coefficients top = unpack_bits(r.data(), message_bits, 1, message_bits);
        update(
            top,
            [&](I16 bit, I16 x) {
                return mod_q.centred(mod_q.add(mod_q.of_signed(x), bit * half_q));
            },
            ring_.rq.multiply(b, key.a));
        // Top(C) is in 0...15 by the rules, so its numerator fits 32 bits though its terms may not.
        const std::uint32_t slope = tau_[1];
        const std::uint32_t offset = slope * tau_[0] + 16384;
        for (std::int16_t& c : top.span())
            c = static_cast<std::int16_t>((slope * c + offset) >> 15);

        Fields fields{ciphertext};
        ring_.encode_rounded(fields.next(ring_.rounded.size()),
                             ring_.rq.multiply(b, key.generator));
        pack_bits(fields.next(top_size).data(), top, message_bits, 4);
        copy_bytes(fields.next(32), hash(Domain::confirm, r, key.hash));
    }

    PrimeRing ring_;
    std::array<int, 4> tau_;
    OddModulus mod_q_;
};

}  // namespace

std::unique_ptr<Scheme> make_ntrulpr(const NtrulprValues& values) {
    return std::make_unique<FastScheme<Ntrulpr>>(values);
}

NTRU_ISA_END
