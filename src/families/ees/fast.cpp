// NTRUEncrypt with SVES padding. reference.cpp has the layouts. Decryption takes the same steps
// whatever is wrong with a ciphertext and however long its message is: any difference would tell an
// attacker when a coefficient wrapped, and so the key.
#include <algorithm>
#include <bit>
#include <vector>

#include "families/ees/fast_generators.hpp"
#include "families/ees/rules.hpp"
#include "fast/fast_scheme.hpp"
#include "kernels/invert.hpp"
#include "kernels/pack.hpp"
#include "kernels/sparse.hpp"
#include "scheme/retry.hpp"
#include "symmetric/hash.hpp"

NTRU_ISA_BEGIN
namespace {

/// All ones if a < b, for numbers under 2^31.
std::uint32_t less_mask(std::uint32_t a, std::uint32_t b) { return opaque(0U - ((a - b) >> 31)); }

/// -1, 0 and 1 as 2, 0 and 1.
NTRU_INLINE I16 as_digit(I16 trit) { return add_if_negative(trit, splat(3)); }

class Ees {
public:
    struct PublicKey {
        Spectrum h;
        Block h_start;
    };
    struct SecretKey {
        Spectrum big_f;
        PublicKey public_key;
        Buffer<std::uint8_t> private_bytes;
    };

    explicit Ees(const EesValues& values)
        : v_(values),
          n_(values.n),
          log_q_(std::countr_zero(static_cast<unsigned>(values.q))),
          log_n_(static_cast<int>(std::bit_width(static_cast<unsigned>(n_ - 1)))),
          any_r_{v_.is_product() ? 2 * std::min(v_.weights[0], v_.weights[1]) + 1 : 1},
          size_q_(packed_size(n_, log_q_)),
          rq_(n_, values.q, Wrap::cyclic),
          r_places_(values, values.weights),
          g_places_(values, {values.dg}),
          masks_(values) {
        for (const int d : v_.weights) private_size_ += 4 + packed_size(2 * d, log_n_);
    }

    int degree() const { return n_; }

    Sizes sizes() const {
        return {4 + size_q_, private_size_ + 4 + size_q_, size_q_, EesValues::secret_size};
    }

    void generate_keys(KeyBatch keys, RandomSource& random) const {
        for (const auto& key : keys) retry_sampling([&] { return try_keys(key, random); });
    }

    PublicKey load_public_key(ByteView bytes) const {
        v_.require_header(bytes);
        return load_h(bytes.subspan(4));
    }

    SecretKey load_secret_key(ByteView bytes) const {
        SecretKey key{rq_.transform(combine(read_places(bytes), 1)), load_h(bytes.last(size_q_)),
                      Buffer<std::uint8_t>(private_size_)};
        copy_bytes(key.private_bytes.span(), bytes.first(private_size_));
        return key;
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, const PublicKey& key,
                     RandomSource& random) const {
        random.draw(secret);
        encrypt(ciphertext, secret, key, random);
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext, const SecretKey& key) const {
        const Opened opened = open(ciphertext, key, secret.size(), secret.size());
        sha256(secret, {key.private_bytes.span(), ciphertext});
        copy_if(~opened.invalid, secret, opened.padded.span().subspan(v_.salt_size + 1));
    }

    void encrypt(MutableByteView ciphertext, ByteView message, const PublicKey& key,
                 RandomSource& random) const {
        Buffer<std::uint8_t> padded = blank_padding();
        padded[v_.salt_size] = static_cast<std::uint8_t>(message.size());
        copy_bytes(padded.span().subspan(v_.salt_size + 1), message);
        retry_sampling([&] {
            random.draw(padded.span().first(v_.salt_size));
            Coefficients e = blinding_of(padded, key, message.size(), message.size());
            Coefficients m = trits_of(padded);
            update(
                m, [](I16 x, I16 mask) { return centre_small_mod_3(x + mask); }, masks_.mask(e));
            // A rejected salt is thrown away, and the mask hides the message from the verdict.
            if (declassified(imbalance_of(m)) != 0) return false;
            update(
                e, [](I16 x, I16 y) { return x + as_digit(y); }, m);
            pack_bits(ciphertext.data(), e, n_, log_q_);
            return true;
        });
    }

    std::optional<SecretBytes> decrypt(ByteView ciphertext, const SecretKey& key) const {
        const Opened opened = open(ciphertext, key, 0, v_.max_message_size());
        // The caller learns the verdict anyway, and the length of a message that is sound.
        if (declassified(opened.invalid) != 0) return std::nullopt;
        const ByteView message = opened.padded.span().subspan(
            v_.salt_size + 1, declassified(opened.padded[v_.salt_size]));
        return SecretBytes(message.begin(), message.end());
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const {
        return Bytes(secret_key.begin() + private_size_, secret_key.end());
    }

    std::uint32_t flaws_of(ByteView secret_key) const {
        const Coefficients places = read_places(secret_key);
        const Bounded h = unpack_q(secret_key.last(size_q_));
        Buffer<std::uint8_t> canonical(secret_key.size());
        write_secret_key(canonical.span(), places, h);
        std::uint32_t flaws = difference_mask(canonical.span(), secret_key);

        Fields lists{places.span()};
        for (const int d : v_.weights)
            flaws |= weight_of(ternary_at(lists.next(2 * d), n_, 1)) ^ 2 * d;

        // f·h = 3g. Other programs give g other weights, so only its size is checked.
        const I16 third = splat(OddModulus{3}.inverse_mod_2_16());
        const Coefficients g = mapped(
            h, [&](I16 x, I16 y) { return centre_mod_power_of_2(x * third + y, log_q_); },
            rq_.multiply(combine(places, 1), h));
        return flaws | count_not_ternary(g) | ~nonzero_mask(weight_of(g));
    }

private:
    struct Opened {
        Buffer<std::uint8_t> padded;
        std::uint32_t invalid;  // A mask.
    };

    bool try_keys(const Scheme::KeyPairBuffers& key, RandomSource& random) const {
        std::array<std::uint8_t, 64> coins;
        random.draw(coins);
        Fields seeds{ByteView{coins}};
        const Coefficients places = r_places_.places({seeds.next(32), 32, 32});
        Coefficients f = combine(places, 1);
        update(f, [](I16 x) { return x * splat(3); });
        ++f[0];

        // The inverse mod Φ serves, as g(1) = 0. An f without one is thrown away.
        const Inverse inverse = invert_mod_power_of_2(f, log_q_, rq_);
        if (declassified(inverse.exists) == 0) return false;
        const Bounded g = ternary_at(g_places_.places({seeds.next(32), 32, 32}).span(), n_, 1);
        Coefficients h = rq_.multiply(inverse.value, g);
        update(h, [](I16 x) { return x * splat(3); });
        write_secret_key(key.secret_key, places, h);
        copy_bytes(key.public_key, key.secret_key.subspan(private_size_));
        return true;
    }

    /// A message whose length is not from `least` to `most` is invalid.
    Opened open(ByteView ciphertext, const SecretKey& key, std::size_t least,
                std::size_t most) const {
        Bounded received = unpack_q(ciphertext);
        const int bits = log_q_;
        // The negations centre on -q/2 + 1…q/2.
        Coefficients m = mapped(
            received,
            [&](I16 x, I16 y) {
                return I16{} - centre_mod_3(centre_mod_power_of_2(I16{} - x - y * splat(3), bits));
            },
            rq_.multiply(key.big_f, received));
        std::uint32_t flaws = imbalance_of(m) | ciphertext.back() >> ((n_ * bits + 7) % 8 + 1);
        Coefficients e = std::move(received);
        update(
            e, [](I16 x, I16 y) { return x - as_digit(y); }, m);
        update(
            m, [](I16 x, I16 mask) { return centre_small_mod_3(x - mask); }, masks_.mask(e));

        // Mend whatever is wrong with the padding; encoding it again then shows any fault.
        Buffer<std::uint8_t> padded = bytes_of(m, least, most);
        update(
            m, [](I16 x, I16 y) { return centre_small_mod_3(x - y); }, trits_of(padded));
        update(
            e, [&](I16 x, I16 y) { return (x - y) << (16 - bits); },
            blinding_of(padded, key.public_key, least, most));
        return {std::move(padded), nonzero_mask(flaws | weight_of(m) | weight_of(e))};
    }

    /// r·h, where r comes from oid ‖ message ‖ salt ‖ the start of h.
    Coefficients blinding_of(const Buffer<std::uint8_t>& padded, const PublicKey& key,
                             std::size_t least, std::size_t most) const {
        const std::size_t salt = v_.salt_size;
        const std::uint32_t length = padded[salt];
        const std::size_t fixed = v_.oid.size() + 2 * salt;
        std::array<std::uint8_t, Prefix::most> seed{};
        std::uint8_t* const tail = &seed[v_.oid.size() + least];
        std::copy_n(padded.data(), salt, tail);
        std::copy_n(key.h_start.data(), salt, tail + salt);
        for (std::size_t step = 1; step <= most - least; step *= 2) {
            const std::size_t size = 2 * salt + most - least;
            std::array<std::uint8_t, Prefix::most> moved{};
            std::copy_n(tail, size - step, &moved[step]);
            copy_if(nonzero_mask(static_cast<std::uint32_t>((length - least) & step)), {tail, size},
                    moved);
        }
        copy_bytes(seed, v_.oid);
        for (std::size_t i = 0; i < most; ++i) seed[v_.oid.size() + i] |= padded[salt + 1 + i];

        const Coefficients places = r_places_.places({{seed.data(), fixed + most},
                                                      static_cast<std::uint32_t>(fixed + length),
                                                      fixed + least});
        return rq_.multiply(key.h, combine(places, -1));
    }

    /// The ternary polynomial with these places, or the product form a₁·a₂ + a₃.
    Bounded combine(const Coefficients& places, int sign) const {
        Fields lists{places.span()};
        const auto factor = [&](int i) {
            return ternary_at(lists.next(2 * v_.weights[i]), n_, sign);
        };
        Bounded a = factor(0);
        if (!v_.is_product()) return a;
        a = rq_.multiply(a, factor(1));
        return sum(std::move(a), factor(2));
    }

    /// Nonzero unless -1, 0 and 1 each occur dm0 times or more.
    std::uint32_t imbalance_of(const Coefficients& m) const {
        const int weight = weight_of(m);
        const int ones = sum_over(m, [](I16 x) { return (x + splat(1)) >> 1; });
        return ((n_ - weight - v_.dm0) | (ones - v_.dm0) | (weight - ones - v_.dm0)) >> 31;
    }

    // Padding: salt ‖ length ‖ message ‖ zeros, with three bits to two trits.

    Buffer<std::uint8_t> blank_padding() const {
        Buffer<std::uint8_t> padded(packed_size(n_ / 2, 3));
        std::fill_n(padded.data(), padded.size(), 0);
        return padded;
    }

    /// As digits, 0 to 2.
    Coefficients trits_of(const Buffer<std::uint8_t>& padded) const {
        const Coefficients triples = unpack_bits(padded.data(), n_ / 2, 3, n_ / 2);
        Coefficients m(n_);
        for (int i = 0; i <= n_ / 2; i += lanes) {
            const I16 high = triples.vector_at(i) * splat(11) >> 5;  // A third, for 0 to 7.
            const auto [first, second] = interleave(high, triples.vector_at(i) - high * splat(3));
            first.store(&m[2 * i]);
            second.store(&m[2 * i + lanes]);
        }
        m.clear_padding();
        return m;
    }

    /// The length is forced to `least` if it is out of range, and zeros follow the message.
    Buffer<std::uint8_t> bytes_of(const Coefficients& m, std::size_t least,
                                  std::size_t most) const {
        Coefficients triples(n_ / 2);
        for (int i = 0; i < n_ / 2; i += lanes) {
            const auto [high, low] =
                deinterleave(m.vector_at(2 * i), m.vector_at(std::min(2 * i + lanes, n_)));
            (as_digit(high) * splat(3) + as_digit(low)).store(&triples[i]);
        }
        Buffer<std::uint8_t> padded = blank_padding();
        pack_bits(padded.data(), triples, n_ / 2, 3);

        const MutableByteView rest = padded.span().subspan(v_.salt_size + 1);
        const auto shortest = static_cast<std::uint32_t>(least);
        std::uint32_t length = padded[v_.salt_size];
        length ^= (length ^ shortest) & (less_mask(length, shortest) |
                                         less_mask(static_cast<std::uint32_t>(most), length));
        padded[v_.salt_size] = static_cast<std::uint8_t>(length);
        for (std::uint32_t i = 0, size = static_cast<std::uint32_t>(rest.size()); i < size; ++i) {
            // Hiding i keeps the compiler from counting the loop in terms of the length.
            rest[i] &= static_cast<std::uint8_t>(less_mask(opaque(i), length));
        }
        return padded;
    }

    // Keys

    void write_secret_key(MutableByteView key, const Coefficients& places,
                          const Coefficients& h) const {
        Fields fields{key};
        Fields lists{places.span()};
        copy_bytes(fields.next(4), v_.header());
        fields.next(1)[0] = v_.key_flags();
        for (const int d : v_.weights) {
            copy_bytes(fields.next(4), EesValues::big_endian(d, d));
            pack_bits(fields.next(packed_size(2 * d, log_n_)).data(),
                      Coefficients::copy_of(lists.next(2 * d)), 2 * d, log_n_);
        }
        copy_bytes(fields.next(4), v_.header());
        pack_bits(fields.next(size_q_).data(), h, n_, log_q_);
    }

    Coefficients read_places(ByteView key) const {
        int total = 0;
        for (const int d : v_.weights) total += 2 * d;
        Coefficients places(total);
        Fields fields{key.subspan(5)};
        Fields lists{places.span()};
        for (const int d : v_.weights) {
            const ByteView packed = fields.next(4 + packed_size(2 * d, log_n_)).subspan(4);
            std::copy_n(unpack_bits(packed.data(), 2 * d, log_n_, 2 * d).data(), 2 * d,
                        lists.next(2 * d).data());
        }
        return places;
    }

    PublicKey load_h(ByteView packed) const {
        PublicKey key{rq_.transform(unpack_q(packed), any_r_), {}};
        copy_bytes(key.h_start, packed.first(v_.salt_size));
        return key;
    }

    /// Centred.
    Bounded unpack_q(ByteView bytes) const {
        return centred_mod_power_of_2(unpack_bits(bytes.data(), n_, log_q_, n_), log_q_);
    }

    EesValues v_;
    int n_;
    int log_q_;
    int log_n_;
    Partners any_r_;  // Covers whatever `combine` makes.
    std::size_t size_q_;
    std::size_t private_size_ = 5;
    Multiplier rq_;
    IndexGenerator r_places_;  // F has the same weights.
    IndexGenerator g_places_;
    MaskGenerator masks_;
};

class EesScheme final : public FastScheme<Ees> {
public:
    explicit EesScheme(const EesValues& values) : FastScheme(values), values_(values) {}

    std::optional<std::string> why_unsound(ByteView public_key) const override {
        return values_.why_wrong_header(public_key);
    }

    std::size_t max_message_size() const override { return values_.max_message_size(); }

    void encrypt_message(MutableByteView ciphertext, ByteView message, ByteView public_key,
                         RandomSource& random) const override {
        wiping([&](const Ees& ees) {
            ees.encrypt(ciphertext, message, ees.load_public_key(public_key), random);
        });
    }

    std::optional<SecretBytes> decrypt_message(ByteView ciphertext,
                                               ByteView secret_key) const override {
        return wiping([&](const Ees& ees) {
            return ees.decrypt(ciphertext, ees.load_secret_key(secret_key));
        });
    }

private:
    EesValues values_;
};

std::unique_ptr<Scheme> make_kem(const Values& values) {
    return std::make_unique<EesScheme>(ees_values(values));
}

}  // namespace

namespace ees {

FastParts fast_parts() { return {.make_kem = make_kem}; }

}  // namespace ees
NTRU_ISA_END
