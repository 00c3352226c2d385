// Lindner and Peikert, "Better key sizes (and attacks) for LWE-based encryption" (2011), and with
// uniform noise U-LP, of Cabarcas, Göpfert and Weiden (2014). All users share one A.
#include <NTL/ZZ_pX.h>
#include <NTL/mat_ZZ_p.h>

#include "families/historic/lindner-peikert/rules.hpp"
#include "reference/common.hpp"
#include "reference/sampler.hpp"

namespace ntru::lindner_peikert {
namespace {

using namespace reference;

// The scheme is the same in two algebras. Both fill an element from a list, row by row.

struct Polynomials {
    using Element = Poly;
    static long rows_of_a_key(long /*n*/) { return 1; }

    static Poly element(const Ring& ring, const Coefficients& values, long /*columns*/) {
        return ring.poly(values);
    }
    static Coefficients values(const Ring& /*ring*/, const Poly& poly) {
        return poly.coefficients();
    }
};

// The ring only converts numbers here, and its context must be installed.
struct Matrices {
    using Element = NTL::mat_ZZ_p;
    static long rows_of_a_key(long n) { return n; }

    static Element element(const Ring& ring, const Coefficients& values, long columns) {
        Element matrix(NTL::INIT_SIZE, static_cast<long>(values.size()) / columns, columns);
        for (long i = 0; i < matrix.NumRows(); ++i) {
            const Coefficients row(values.begin() + i * columns,
                                   values.begin() + (i + 1) * columns);
            matrix[i] = VectorCopy(ring.poly(row).to_ZZ_pX(), columns);
        }
        return matrix;
    }

    static Coefficients values(const Ring& ring, const Element& matrix) {
        Coefficients all;
        for (long i = 0; i < matrix.NumRows(); ++i) {
            const Coefficients row = ring.poly(NTL::conv<NTL::ZZ_pX>(matrix[i])).coefficients();
            all.insert(all.end(), row.begin(), row.begin() + matrix.NumCols());
        }
        return all;
    }
};

template <typename Algebra>
class LindnerPeikert final : public RingScheme {
public:
    LindnerPeikert(const LindnerPeikertValues& values, Strategy strategy)
        : n_(values.n),
          l_(values.l),
          rows_(Algebra::rows_of_a_key(n_)),
          q_(values.q),
          width_(width_of(q_)),
          rq_(Ring::negacyclic(std::max(n_, l_), q_)
                  .with_strategy(in_ring ? strategy : Strategy::ntl)),
          key_noise_(values.key_noise),
          noise_(values.encryption_noise) {
        SeededRandom stream = stream_of("lindner-peikert A");
        a_ = Sampler{Distribution::uniform(0, q_ - 1)}.sample(rows_ * n_, stream);
    }

    std::vector<Ring> rings() const override {
        return in_ring ? std::vector{rq_} : std::vector<Ring>{};
    }

    Sizes sizes() const override {
        const std::size_t key = packed_size(rows_ * l_, width_);
        return {key, key, packed_size(n_ + l_, width_), 32};
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const NTL::ZZ_pPush modulus{rq_.context()};
        const Element r1 = element(key_noise_.sample(rows_ * l_, random), l_);
        const Element r2 = element(key_noise_.sample(rows_ * l_, random), l_);
        write(public_key, {pack_bits(values(r1 - element(a_, n_) * r2), width_)});
        write(secret_key, {pack_bits(values(r2), width_)});
    }

    // As a KEM, the secret is the hash of a random message.

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        const Bytes m = draw(random, l_ / 8);
        write(ciphertext, {encrypt(m, public_key, random)});
        sha3_256(secret, {m});
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        sha3_256(secret, {decrypt(ciphertext, secret_key)});
    }

    // A message follows its length, and zeros follow it.

    std::size_t max_message_size() const override { return l_ / 8 - 1; }

    void encrypt_message(MutableByteView ciphertext, ByteView message, ByteView public_key,
                         RandomSource& random) const override {
        Bytes m = join({Bytes{static_cast<std::uint8_t>(message.size())}, message});
        m.resize(l_ / 8);
        write(ciphertext, {encrypt(m, public_key, random)});
    }

    std::optional<SecretBytes> decrypt_message(ByteView ciphertext,
                                               ByteView secret_key) const override {
        const Bytes m = decrypt(ciphertext, secret_key);
        if (m[0] > max_message_size()) return std::nullopt;
        const auto [length, message, zeros] = split(m, 1, m[0]);
        if (!same_bytes(zeros, Bytes(zeros.size()))) return std::nullopt;
        return SecretBytes(message.begin(), message.end());
    }

    bool is_consistent(ByteView secret_key) const override {
        return key_noise_.could_give(unpack_bits(secret_key, rows_ * l_, width_), q_);
    }

private:
    using Element = typename Algebra::Element;

    Bytes encrypt(ByteView m, ByteView public_key, RandomSource& random) const {
        const NTL::ZZ_pPush modulus{rq_.context()};
        const auto noise = [&](long size) { return element(noise_.sample(size, random), size); };
        const Element encoded =
            element(map(unpack_bits(m, l_, 1), [&](auto bit) { return bit * (q_ / 2); }), l_);
        const Element e1 = noise(n_);
        Coefficients c = values(e1 * element(a_, n_) + noise(n_));
        for (const auto value : values(e1 * key(public_key) + noise(l_) + encoded))
            c.push_back(value);
        return pack_bits(c, width_);
    }

    Bytes decrypt(ByteView ciphertext, ByteView secret_key) const {
        const NTL::ZZ_pPush modulus{rq_.context()};
        const Coefficients c = unpack_bits(ciphertext, n_ + l_, width_);
        const Element c1 = element({c.begin(), c.begin() + n_}, n_);
        const Element c2 = element({c.begin() + n_, c.end()}, l_);
        const auto decode = [&](auto value) { return std::min(value, q_ - value) > q_ / 4; };
        return pack_bits(map(values(c1 * key(secret_key) + c2), decode), 1);
    }

    Element element(const Coefficients& list, long columns) const {
        return Algebra::element(rq_, list, columns);
    }
    Coefficients values(const Element& element) const { return Algebra::values(rq_, element); }
    Element key(ByteView bytes) const {
        return element(unpack_bits(bytes, rows_ * l_, width_), l_);
    }

    long n_, l_, rows_;
    std::int64_t q_;
    int width_;
    static constexpr bool in_ring = std::is_same_v<Element, Poly>;
    Ring rq_;  // Matrices take only q from it.
    Sampler key_noise_, noise_;
    Coefficients a_;
};

std::unique_ptr<Scheme> make_kem(const Values& values, Strategy strategy) {
    const LindnerPeikertValues v = lindner_peikert_values(values);
    if (v.is_ring) return std::make_unique<LindnerPeikert<Polynomials>>(v, strategy);
    return std::make_unique<LindnerPeikert<Matrices>>(v, strategy);
}

}  // namespace

NtlParts ntl_parts() { return {.make_kem = make_kem}; }

}  // namespace ntru::lindner_peikert
