// NewHope, with either transform. Polynomials hold canonical residues.
#include <bit>
#include <utility>

#include "families/newhope/rules.hpp"
#include "fast/fast_scheme.hpp"
#include "kernels/negacyclic_ntt.hpp"
#include "kernels/pack.hpp"
#include "kernels/sample.hpp"
#include "symmetric/sponge.hpp"

NTRU_ISA_BEGIN
namespace {

constexpr int message_bits = 256;
constexpr int stream_coefficients = 64;  // Each run of this many has a SHAKE stream of its own.

template <std::size_t Size>
std::array<std::uint8_t, Size> shake(MessageParts message) {
    std::array<std::uint8_t, Size> digest;
    sponge(shake256_kind, digest, message);
    return digest;
}

/// The byte that version 1.1 puts before a hash's input, to keep its uses apart.
enum Domain : std::uint8_t { key_seeds = 1, cpa_coins = 2, cca_message = 4, cca_coins = 8 };

class NewHope {
public:
    struct PublicKey {
        NttValues a;
        NttValues b;
        Block hash;  // Only for CCA.
    };
    struct SecretKey {
        NttValues s;
        std::optional<PublicKey> public_key;  // This and the next only for CCA.
        Block rejection_key;
    };

    explicit NewHope(const NewHopeValues& values)
        : cca_(values.transform == NewHopeValues::Transform::cca),
          prefix_size_(values.separates_domains ? 1 : 0),
          n_(values.n),
          q_(values.q),
          k_(values.k),
          bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(q_)))),
          poly_size_(packed_size(n_, bits_)),
          modulus_(q_),
          ntt_(n_, q_, values.gamma) {}

    int degree() const { return n_; }

    Sizes sizes() const {
        const std::size_t extra = cca_ ? 32 : 0;
        return {public_size(), poly_size_ + (cca_ ? public_size() + 64 : 0),
                poly_size_ + packed_size(n_, 3) + extra, 32};
    }

    void generate_keys(KeyBatch keys, RandomSource& random) const {
        for (const auto& key : keys) generate_key(key.public_key, key.secret_key, random);
    }

    void generate_key(MutableByteView public_key, MutableByteView secret_key,
                      RandomSource& random) const {
        const auto seeds = draw_hashed<64>(key_seeds, random);
        const ByteView seed = ByteView{seeds}.first(32);
        const ByteView noise_seed = ByteView{seeds}.last(32);
        const NttValues s = ntt_.forward(noise(noise_seed, 0));
        encode(public_key, noisy_product(uniform(seed), s, noise_seed));
        copy_bytes(public_key.last(32), seed);

        Fields fields{secret_key};
        encode(fields.next(poly_size_), s);
        if (!cca_) return;
        copy_bytes(fields.next(public_size()), public_key);
        copy_bytes(fields.next(32), shake<32>({public_key}));
        random.draw(fields.next(32));
    }

    PublicKey load_public_key(ByteView bytes) const {
        return {uniform(bytes.last(32)), decode(bytes), cca_ ? shake<32>({bytes}) : Block{}};
    }

    SecretKey load_secret_key(ByteView bytes) const {
        Fields fields{bytes};
        SecretKey key{decode(fields.next(poly_size_)), {}, {}};
        if (!cca_) return key;
        const ByteView public_key = fields.next(public_size());
        key.public_key = PublicKey{uniform(public_key.last(32)), decode(public_key), {}};
        copy_bytes(key.public_key->hash, fields.next(32));
        copy_bytes(key.rejection_key, fields.next(32));
        return key;
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, const PublicKey& key,
                     RandomSource& random) const {
        if (cca_) {
            const Block pre_key =
                encrypt_cca(ciphertext, draw_hashed<32>(cca_message, random), key);
            return copy_bytes(secret, shake<32>({pre_key, shake<32>({ciphertext})}));
        }
        const auto drawn = draw_hashed<64>(cpa_coins, random);
        const ByteView message = ByteView{drawn}.first(32);
        encrypt(ciphertext, message, ByteView{drawn}.last(32), key);
        copy_bytes(secret, shake<32>({message}));
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext, const SecretKey& key) const {
        const Block message = decrypt(ciphertext, key.s);
        if (!cca_) return copy_bytes(secret, shake<32>({message}));

        Buffer<std::uint8_t> expected(ciphertext.size());
        Block pre_key = encrypt_cca(expected.span(), message, *key.public_key);
        copy_if(difference_mask(ciphertext, expected.span()), pre_key, key.rejection_key);
        copy_bytes(secret, shake<32>({pre_key, shake<32>({ciphertext})}));
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const {
        if (!cca_) return std::nullopt;
        const ByteView public_key = secret_key.subspan(poly_size_, public_size());
        return Bytes(public_key.begin(), public_key.end());
    }

    std::uint32_t flaws_of(ByteView secret_key) const {
        Fields fields{secret_key};
        const std::uint32_t flaws = count_unreduced(fields.next(poly_size_));
        if (!cca_) return flaws;
        const ByteView public_key = fields.next(public_size());
        NttValues s = decode(secret_key);
        NttValues e =
            ntt_.subtract(decode(public_key), ntt_.pointwise(uniform(public_key.last(32)), s));
        return flaws | count_unreduced(public_key) | count_not_noise(std::move(s)) |
               count_not_noise(std::move(e)) |
               difference_mask(shake<32>({public_key}), fields.next(32));
    }

private:
    std::size_t public_size() const { return poly_size_ + 32; }

    template <std::size_t Size>
    std::array<std::uint8_t, Size> draw_hashed(std::uint8_t domain, RandomSource& random) const {
        Block coins;
        random.draw(coins);
        return shake<Size>({{&domain, prefix_size_}, coins});
    }

    /// Returns the key that the shared secret is derived from.
    Block encrypt_cca(MutableByteView ciphertext, const Block& message,
                      const PublicKey& key) const {
        const std::uint8_t domain = cca_coins;
        const auto derived = shake<96>({{&domain, prefix_size_}, message, key.hash});
        Fields fields{ByteView{derived}};
        Block pre_key;
        copy_bytes(pre_key, fields.next(32));
        encrypt(ciphertext, message, fields.next(32), key);
        copy_bytes(ciphertext.last(32), fields.next(32));
        return pre_key;
    }

    void encrypt(MutableByteView ciphertext, ByteView message, ByteView coins,
                 const PublicKey& key) const {
        const NttValues t = ntt_.forward(noise(coins, 0));
        encode(ciphertext, noisy_product(key.a, t, coins));

        // ⌊(8v + ⌊q/2⌋)/q⌋ counts the steps that v has passed.
        std::array<I16, 8> steps;
        for (int j = 0; j < 8; ++j) steps[j] = splat(((j + 1) * q_ - q_ / 2 - 1) / 8);
        const Canonical mod_q = Canonical::mod(modulus_);
        const Coefficients bits = unpack_bits(message.data(), message_bits, 1, message_bits);
        const Coefficients error = noise(coins, 2);
        Coefficients v = ntt_.inverse(ntt_.pointwise(key.b, t));
        for (int i = 0; i < n_; i += lanes) {
            const I16 signal = bits.vector_at(i % message_bits) * (mod_q.q >> 1);
            const I16 x = mod_q.add(mod_q.add(v.vector_at(i), error.vector_at(i)), signal);
            I16 passed{};
            for (const I16 step : steps) passed = passed + ((step - x) >> 15);
            passed.store(&v[i]);
        }
        pack_bits(&ciphertext[poly_size_], v, n_, 3);
    }

    Block decrypt(ByteView ciphertext, const NttValues& s) const {
        const Canonical mod_q = Canonical::mod(modulus_);
        Coefficients distance = ntt_.inverse(ntt_.pointwise(decode(ciphertext), s));
        update(
            distance,
            [&](I16 x, I16 h) {
                // ⌊(hq + 4)/8⌋ without overflow, since q ≡ 1 mod 8.
                const I16 v = h * (mod_q.q >> 3) + ((h + splat(4)) >> 3);
                const I16 offset = mod_q.subtract(x, v) - (mod_q.q >> 1);
                return (offset ^ negative_mask(offset)) - negative_mask(offset);
            },
            unpack_bits(&ciphertext[poly_size_], n_, 3, n_));

        std::array<std::int32_t, message_bits> sums;
        sums.fill(-(n_ / message_bits * q_ / 4));
        for (int copy = 0; copy < n_; copy += message_bits) {
            for (int i = 0; i < message_bits; ++i) sums[i] += distance[copy + i];
        }
        for (int i = 0; i < message_bits; ++i)
            distance[i] = static_cast<std::int16_t>(sums[i] >> 31);
        Block message;
        pack_bits(message.data(), distance, message_bits, 1);
        return message;
    }

    /// a∘s + ntt(noise).
    NttValues noisy_product(const NttValues& a, const NttValues& s, ByteView seed) const {
        NttValues e = ntt_.forward(noise(seed, 1));
        return ntt_.add(std::move(e), ntt_.pointwise(a, s));
    }

    /// By rejection. The result is only congruent to the specification's, and is signed.
    NttValues uniform(ByteView seed_bytes) const {
        Block seed;
        copy_bytes(seed, seed_bytes);
        seed = declassified(seed);  // It is part of the public key.

        constexpr int per_block = shake128_kind.rate / 2;
        const int limit = 65536 / q_ * q_;
        Coefficients a(n_);
        for (int first = 0; first < n_ / stream_coefficients; first += 4) {
            FourSponges streams(shake128_kind, seed, first);
            std::array<std::array<std::uint16_t, stream_coefficients + per_block>, 4> kept;
            std::array<int, 4> counts{};
            while (*std::min_element(counts.begin(), counts.end()) < stream_coefficients) {
                std::array<std::array<std::uint16_t, per_block>, 4> drawn;
                streams.squeeze(reinterpret_cast<std::uint8_t*>(&drawn), sizeof drawn[0],
                                sizeof drawn[0]);
                for (int j = 0; j < 4; ++j) {
                    int count = counts[j];
                    for (int i = 0; i < per_block && count < stream_coefficients; ++i) {
                        kept[j][count] = drawn[j][i];
                        count += drawn[j][i] < limit ? 1 : 0;
                    }
                    counts[j] = count;
                }
            }
            for (int j = 0; j < 4; ++j) {
                std::memcpy(&a[(first + j) * stream_coefficients], kept[j].data(),
                            2 * stream_coefficients);
            }
        }
        // Taking a multiple of q from the values with the top bit set makes them fit a signed lane.
        const I16 multiple = splat((32767 / q_ + 1) * q_);
        update(a, [&](I16 x) { return x - (negative_mask(x) & multiple); });
        return NttValues::from_numbers(std::move(a));
    }

    Coefficients noise(ByteView seed, std::uint8_t nonce) const {
        std::array<std::uint8_t, 33> prefix;
        copy_bytes(prefix, seed);
        prefix.back() = nonce;

        const std::size_t stream_size = packed_size(stream_coefficients, 2 * k_);
        Buffer<std::uint8_t> bits(packed_size(n_, 2 * k_));
        for (int first = 0; first < n_ / stream_coefficients; first += 4) {
            FourSponges streams(shake256_kind, prefix, first);
            for (std::size_t done = 0; done < stream_size; done += shake256_kind.rate) {
                streams.squeeze(bits.data() + first * stream_size + done, stream_size,
                                std::min(shake256_kind.rate, stream_size - done));
            }
        }
        Coefficients a = sample_binomial(bits.data(), n_, k_);
        const I16 q = splat(q_);
        update(a, [&](I16 x) { return add_if_negative(x, q); });
        return a;
    }

    void encode(MutableByteView out, const NttValues& a) const {
        pack_bits(out.data(), a.numbers(), n_, bits_);
    }

    NttValues decode(ByteView bytes) const {
        const Canonical mod_q = Canonical::mod(modulus_);
        Coefficients a = unpack_bits(bytes.data(), n_, bits_, n_);
        update(a, [&](I16 x) { return mod_q.of_unsigned(x); });
        return NttValues::from_numbers(std::move(a));
    }

    std::uint32_t count_unreduced(ByteView bytes) const {
        const I16 largest = splat(q_ - 1);
        return sum_over(unpack_bits(bytes.data(), n_, bits_, n_),
                        [&](I16 x) { return (largest - x) >> 15; });
    }

    /// How many coefficients of a transformed polynomial are outside -k...k.
    std::uint32_t count_not_noise(NttValues transformed) const {
        const I16 k = splat(k_);
        const I16 q_minus_k = splat(q_ - k_);
        return sum_over(ntt_.inverse(std::move(transformed)),
                        [&](I16 x) { return ((k - x) & (x - q_minus_k)) >> 15; });
    }

    bool cca_;
    std::size_t prefix_size_;
    int n_;
    int q_;
    int k_;
    int bits_;
    std::size_t poly_size_;
    OddModulus modulus_;
    NegacyclicNtt ntt_;
};

std::unique_ptr<Scheme> make_kem(const Values& values) {
    return std::make_unique<FastScheme<NewHope>>(newhope_values(values));
}

}  // namespace

namespace newhope {

FastParts fast_parts() { return {.make_kem = make_kem}; }

}  // namespace newhope
NTRU_ISA_END
