// NTRUEncrypt with SVES padding, byte for byte as libntru has it. f = 1 + 3F and h = 3g/f.
//
//   public key   n ‖ q ‖ h, where n and q are 16-bit big-endian numbers
//   secret key   n ‖ q ‖ flags ‖ for each factor of F: d ‖ d ‖ the places of its 1s, then of its
//   -1s;
//                then the public key, which decryption needs too
#include <bit>

#include "families/ees/rules.hpp"
#include "reference/common.hpp"
#include "scheme/retry.hpp"
#include "symmetric/hash.hpp"

namespace ntru::ees {
namespace {

using namespace reference;

/// For each factor of a polynomial, the places of its nonzero coefficients.
using Places = std::vector<Coefficients>;

class Ees final : public RingScheme {
public:
    Ees(const EesValues& values, Strategy strategy)
        : v_(values),
          n_(values.n),
          log_q_(std::countr_zero(static_cast<unsigned>(values.q))),
          log_n_(static_cast<int>(std::bit_width(static_cast<unsigned>(n_ - 1)))),
          rq_(Ring::cyclic(n_, values.q).with_strategy(strategy)),
          r3_(rq_.with_q(3).with_strategy(strategy)) {}

    std::vector<Ring> rings() const override { return {rq_, r3_}; }

    Sizes sizes() const override {
        return {4 + size_q(), private_size() + 4 + size_q(), size_q(), EesValues::secret_size};
    }

    std::size_t max_message_size() const override { return v_.max_message_size(); }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        retry_sampling([&] {
            const Bytes seeds = draw(random, 64);
            const auto [f_seed, g_seed] = split(seeds, 32);
            const Places places = generate_places(f_seed, v_.weights);
            const auto f_inverse = f_of(places).inverse();
            if (!f_inverse) return false;
            const Poly h = 3 * combine(generate_places(g_seed, {v_.dg}), 1) * *f_inverse;
            write(public_key, {v_.header(), pack_q(h)});
            write(secret_key, {pack_private(places), public_key});
            return true;
        });
    }

    void encrypt_message(MutableByteView ciphertext, ByteView message, ByteView public_key,
                         RandomSource& random) const override {
        v_.require_header(public_key);
        retry_sampling([&] {
            const auto sealed = seal(message, draw(random, v_.salt_size), public_key.subspan(4));
            if (sealed) write(ciphertext, {*sealed});
            return sealed.has_value();
        });
    }

    std::optional<SecretBytes> decrypt_message(ByteView ciphertext,
                                               ByteView secret_key) const override {
        const Poly e = unpack_q(ciphertext);
        // The negations centre on -q/2 + 1…q/2.
        const Poly m = -r3_.lift(-(f_of(unpack_private(secret_key)) * e));
        const Bytes padded = bytes_of(m - mask_of(e - rq_.poly(m.coefficients())));
        const auto [salt, length, rest] = split(padded, v_.salt_size, 1);
        if (length[0] > max_message_size()) return std::nullopt;

        // Encrypting again covers the weights, the encoding, the zeros and r at once.
        const ByteView message = rest.first(length[0]);
        const auto honest = seal(message, salt, secret_key.last(size_q()));
        if (!honest || !same_bytes(*honest, ciphertext)) return std::nullopt;
        return SecretBytes(message.begin(), message.end());
    }

    // As a KEM, the secret is a random message.

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        v_.require_header(public_key);
        random.draw(secret);
        encrypt_message(ciphertext, secret, public_key, random);
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const auto message = decrypt_message(ciphertext, secret_key);
        if (message && message->size() == secret.size()) return write(secret, {*message});
        sha256(secret, {secret_key.first(private_size()), ciphertext});
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return join({secret_key.subspan(private_size())});
    }

    std::optional<std::string> why_unsound(ByteView public_key) const override {
        return v_.why_wrong_header(public_key);
    }

    bool is_consistent(ByteView secret_key) const override {
        const Places places = unpack_private(secret_key);
        for (const Coefficients& list : places) {
            if (combine({list}, 1).weight() != std::ssize(list)) return false;
        }
        const Poly h = unpack_q(secret_key.last(size_q()));
        const Poly g = InvMod(NTL::ZZ{3}, rq_.q()) * f_of(places) * h;
        return same_bytes(join({pack_private(places), v_.header(), pack_q(h)}), secret_key) &&
               is_ternary(g.centred()) && !g.is_zero();
    }

private:
    /// Nothing if this salt leaves a trit too rare.
    std::optional<Bytes> seal(ByteView message, ByteView salt, ByteView packed_h) const {
        const Bytes seed = join({v_.oid, message, salt, packed_h.first(salt.size())});
        const Poly blinding = combine(generate_places(seed, v_.weights), -1) * unpack_q(packed_h);
        const Bytes padded =
            join({salt, Bytes{static_cast<std::uint8_t>(message.size())}, message});
        const Coefficients m = (trits_of(padded) + mask_of(blinding)).coefficients();
        for (const int trit : {0, 1, 2}) {
            if (std::ranges::count(m, trit) < v_.dm0) return std::nullopt;
        }
        return pack_q(blinding + rq_.poly(m));
    }

    /// `sign` at the first half of each list and its opposite at the rest; three make a₁·a₂ + a₃.
    Poly combine(const Places& places, int sign) const {
        std::vector<Poly> a;
        for (const Coefficients& list : places) {
            Coefficients first_half(1 << log_n_), second_half(1 << log_n_);
            for (std::size_t i = 0; i < list.size(); ++i) {
                (2 * i < list.size() ? first_half
                                     : second_half)[static_cast<std::size_t>(list[i])] = sign;
            }
            a.push_back(rq_.poly(first(first_half, n_)) - rq_.poly(first(second_half, n_)));
        }
        return a.size() == 1 ? a[0] : a[0] * a[1] + a[2];
    }

    Poly f_of(const Places& places) const { return rq_.one() + 3 * combine(places, 1); }

    // The streams

    Bytes hash(MessageParts message) const {
        Bytes digest(v_.uses_sha1 ? 20 : 32);
        (v_.uses_sha1 ? sha1 : sha256)(digest, message);
        return digest;
    }

    /// IGF. The digests of seed ‖ a little-endian counter pile up on a stack of bits: `min_calls_r`
    /// of them at first, then one whenever too few bits are left. Candidates come off its top.
    Places generate_places(ByteView seed, const std::vector<int>& weights) const {
        Coefficients stack;
        int counter = 0;
        const auto next_candidate = [&] {
            for (; counter < v_.min_calls_r || std::ssize(stack) < v_.c; ++counter) {
                const Bytes digest = hash({seed, pack_bits({counter}, 16)});
                for (const auto bit : unpack_bits(digest, 8 * std::ssize(digest), 1)) {
                    stack.push_back(bit);
                }
            }
            std::int64_t candidate = 0;
            for (int i = 0; i < v_.c; ++i, stack.pop_back())
                candidate = 2 * candidate + stack.back();
            return candidate;
        };
        Places places;
        for (const long d : weights) {
            Coefficients& list = places.emplace_back();
            while (std::ssize(list) < 2 * d) {
                const std::int64_t candidate = next_candidate();
                const bool is_fair = candidate < (1 << v_.c) - (1 << v_.c) % n_;
                if (is_fair && std::ranges::count(list, candidate % n_) == 0) {
                    list.push_back(candidate % n_);
                }
            }
        }
        return places;
    }

    /// MGF. Each byte under 3^5 of the digests of Z ‖ a big-endian counter gives five trits.
    Poly mask_of(const Poly& blinding) const {
        const Bytes z = hash({pack_bits(blinding.coefficients(), 2)});
        Coefficients trits;
        for (int counter = 0; std::ssize(trits) < n_; ++counter) {
            for (const int byte : hash({z, pack_bits({counter >> 8, counter}, 8)})) {
                for (int power = 1; byte < 243 && power < 243; power *= 3) {
                    trits.push_back(byte / power);
                }
            }
        }
        return r3_.poly(first(trits, n_));
    }

    // Packing

    /// Zeros follow the bytes. Three bits give two trits, and the last coefficient is zero.
    Poly trits_of(Bytes padded) const {
        padded.resize(packed_size(n_ / 2, 3));
        Coefficients trits;
        for (const auto triple : unpack_bits(padded, n_ / 2, 3)) {
            trits.insert(trits.end(), {triple / 3, triple % 3});
        }
        return r3_.poly(trits);
    }

    Bytes bytes_of(const Poly& poly) const {
        const Coefficients trits = poly.coefficients();
        Coefficients triples;
        for (int i = 0; i + 1 < n_; i += 2) triples.push_back(3 * trits[i] + trits[i + 1]);
        return pack_bits(triples, 3);
    }

    std::size_t size_q() const { return packed_size(n_, log_q_); }
    Bytes pack_q(const Poly& poly) const { return pack_bits(poly.coefficients(), log_q_); }
    Poly unpack_q(ByteView bytes) const { return rq_.poly(unpack_bits(bytes, n_, log_q_)); }

    std::size_t private_size() const {
        std::size_t size = 5;
        for (const long d : v_.weights) size += 4 + packed_size(2 * d, log_n_);
        return size;
    }

    Bytes pack_private(const Places& places) const {
        Bytes key = join({v_.header(), Bytes{v_.key_flags()}});
        for (const Coefficients& list : places) {
            const int d = static_cast<int>(list.size() / 2);
            key = join({key, EesValues::big_endian(d, d), pack_bits(list, log_n_)});
        }
        return key;
    }

    Places unpack_private(ByteView key) const {
        Places places;
        key = key.subspan(5);
        for (const long d : v_.weights) {
            const auto [counts, list, rest] = split(key, 4, packed_size(2 * d, log_n_));
            places.push_back(unpack_bits(list, 2 * d, log_n_));
            key = rest;
        }
        return places;
    }

    EesValues v_;
    int n_, log_q_, log_n_;
    Ring rq_, r3_;
};

std::unique_ptr<Scheme> make_kem(const Values& values, Strategy strategy) {
    return std::make_unique<Ees>(ees_values(values), strategy);
}

}  // namespace

NtlParts ntl_parts() { return {.make_kem = make_kem}; }

}  // namespace ntru::ees
