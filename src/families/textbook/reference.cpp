// NTRUEncrypt of Hoffstein, Pipher and Silverman (1998), and its later form with f = 1 + pF.
#include "families/textbook/rules.hpp"
#include "ntru/planner.hpp"
#include "ntru/textbook.hpp"
#include "params/set_data.hpp"
#include "reference/common.hpp"
#include "reference/key_lattice.hpp"
#include "symmetric/hash.hpp"

namespace ntru {
namespace {

TextbookValues values_of(const ParameterSet& set) {
    if (set.family() != "ntru-textbook") {
        throw Error(
            mention(set) +
            " is not textbook NTRUEncrypt\n"
            "  choose a set of the family ntru-textbook, such as \"ntru-textbook n=11 q=32\"");
    }
    return textbook_values(SetData::of(set).values());
}

Poly inverse_of_f(const Poly& f) {
    if (const auto inverse = f.inverse()) return *inverse;
    throw Error("f has no inverse in " + to_string(f.ring()) +
                "\n  it shares a factor with the modulus, and so is zero in " +
                to_string(f.common_factor().value_or(f.ring())) + "\n  choose another f");
}

}  // namespace

Textbook::Textbook(const ParameterSet& set, Strategy strategy)
    : Textbook(values_of(set), strategy) {}

Textbook::Textbook(const TextbookValues& values, Strategy strategy)
    : rq_(Ring::cyclic(values.n, values.q).with_strategy(strategy)),
      rp_(rq_.with_q(values.p)),
      h_includes_p_(values.form == TextbookValues::Form::one_plus_pf),
      df_(values.df),
      dg_(values.dg),
      dr_(values.dr) {
    rp_ = rp_.with_strategy(why_not(strategy, rp_) ? Strategy::planned : strategy);
}

Poly Textbook::sample(long ones, long minus_ones, RandomSource& random) const {
    return ones == 0 ? rq_.ternary(random) : rq_.fixed_weight(ones, minus_ones, random);
}

Poly Textbook::sample_r(RandomSource& random) const { return sample(dr_, dr_, random); }

Textbook::Keys Textbook::generate_keys() const {
    SystemRandom random;
    return generate_keys(random);
}

Textbook::Keys Textbook::generate_keys(RandomSource& random) const {
    for (int tries = 0; tries < 1000; ++tries) {
        const Poly f = h_includes_p_ ? rq_.one() + rp_.q() * sample(df_, df_, random)
                                     : sample(df_, df_ - 1, random);
        if (const auto f_p = rp_.lift(f).inverse()) {
            if (const auto f_q = f.inverse())
                return complete(f, sample(dg_, dg_, random), *f_p, *f_q);
        }
    }
    throw Error("none of 1000 choices of f had an inverse\n  change df, or choose a prime n");
}

Textbook::Keys Textbook::keys_from(const Poly& f, const Poly& g) const {
    const Poly f_p = inverse_of_f(rp_.lift(rq_.lift(f)));
    return complete(rq_.lift(f), rq_.lift(g), f_p, inverse_of_f(rq_.lift(f)));
}

Textbook::Keys Textbook::complete(const Poly& f, const Poly& g, const Poly& f_p,
                                  const Poly& f_q) const {
    return {f, g, f_p, f_q, h_includes_p_ ? rp_.q() * f_q * g : f_q * g};
}

Poly Textbook::encrypt(const Poly& h, const Poly& m) const {
    SystemRandom random;
    return encrypt(h, m, sample_r(random));
}

Poly Textbook::encrypt(const Poly& h, const Poly& m, const Poly& r) const {
    const Poly mask = rq_.lift(r) * rq_.lift(h);
    return (h_includes_p_ ? mask : rp_.q() * mask) + rq_.lift(m);
}

Poly Textbook::decrypt(const Poly& f, const Poly& f_p, const Poly& e) const {
    return rp_.lift(f_p) * rp_.lift(rq_.lift(f) * rq_.lift(e));
}

Poly Textbook::unreduced(const Keys& keys, const Poly& m, const Poly& r) const {
    const Ring wide = rq_.with_q(rq_.n() * rp_.q() * sqr(rq_.q()) * 2);
    const auto exact = [&](const Poly& small) { return wide.lift(rq_.lift(small)); };
    return rp_.q() * exact(r) * exact(keys.g) + exact(keys.f) * exact(m);
}

using namespace reference;

/// The KEM sends a uniform message. docs/textbook.md gives its bytes.
class TextbookKem final : public RingScheme {
public:
    TextbookKem(const TextbookValues& values, Strategy strategy)
        : book_(values, strategy), rq_(book_.ring()), rp_(book_.message_ring()) {}

    std::vector<Ring> rings() const override { return {rq_, rp_}; }

    Sizes sizes() const override { return {size(rq_), 2 * size(rq_) + size(rp_), size(rq_), 32}; }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const Textbook::Keys keys = book_.generate_keys(random);
        write(public_key, {pack(keys.h)});
        write(secret_key, {pack(keys.f), pack(keys.f_p), public_key});
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        const Poly m = rp_.uniform(random);
        write(ciphertext,
              {pack(book_.encrypt(unpack(rq_, public_key), m, book_.sample_r(random)))});
        sha3_256(secret, {pack(m), ciphertext});
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const auto [f, f_p, h] = unpack_key(secret_key);
        sha3_256(secret, {pack(book_.decrypt(f, f_p, unpack(rq_, ciphertext))), ciphertext});
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return join({secret_key.last(size(rq_))});
    }

    bool is_consistent(ByteView secret_key) const override {
        const auto [f, f_p, h] = unpack_key(secret_key);
        const Poly g = book_.h_includes_p() ? InvMod(rp_.q() % rq_.q(), rq_.q()) * f * h : f * h;
        return same_bytes(join({pack(f), pack(f_p), pack(h)}), secret_key) &&
               rp_.lift(f) * f_p == rp_.one() && is_ternary(g.centred());
    }

    /// With f = 1 + pF, the short vector is (F, g, 1), since F·h + h/p = g.
    KeyLattice key_lattice(ByteView public_key) const {
        const Poly h = unpack(rq_, public_key);
        std::vector<Coefficients> basis = ntru_basis(h);
        if (book_.h_includes_p()) {
            for (Coefficients& row : basis) row.push_back(0);
            Coefficients target = (InvMod(rp_.q() % rq_.q(), rq_.q()) * h).centred();
            target.insert(target.begin(), rq_.n(), 0);
            target.push_back(1);
            basis.push_back(target);
        }
        return {basis, [scheme = *this, h](const Coefficients& vector) {
                    return scheme.secret_key_from(vector, h);
                }};
    }

private:
    std::optional<Bytes> secret_key_from(const Coefficients& vector, const Poly& h) const {
        if (!is_ternary(vector)) return std::nullopt;
        Poly f = rq_.poly(first(vector, rq_.n()));
        if (book_.h_includes_p()) {
            if (vector.back() == 0) return std::nullopt;
            f = rq_.one() + rp_.q() * (vector.back() > 0 ? f : -f);
        }
        const auto f_p = rp_.lift(f).inverse();
        if (!f_p) return std::nullopt;
        return join({pack(f), pack(*f_p), pack(h)});
    }

    static int width(const Ring& ring) { return static_cast<int>(NumBits(ring.q() - 1)); }
    static std::size_t size(const Ring& ring) { return packed_size(ring.n(), width(ring)); }
    static Bytes pack(const Poly& a) { return pack_bits(a.coefficients(), width(a.ring())); }
    static Poly unpack(const Ring& ring, ByteView bytes) {
        return ring.poly(unpack_bits(bytes, ring.n(), width(ring)));
    }

    std::array<Poly, 3> unpack_key(ByteView key) const {
        const auto [f, f_p, h] = split(key, size(rq_), size(rp_));
        return {unpack(rq_, f), unpack(rp_, f_p), unpack(rq_, h)};
    }

    Textbook book_;
    Ring rq_, rp_;
};

namespace textbook {
namespace {

std::unique_ptr<Scheme> make_kem(const Values& values, Strategy strategy) {
    return std::make_unique<TextbookKem>(textbook_values(values), strategy);
}

KeyLattice lattice_of(const Values& values, ByteView public_key) {
    return TextbookKem{textbook_values(values), Strategy::automatic}.key_lattice(public_key);
}

}  // namespace

NtlParts ntl_parts() { return {.make_kem = make_kem, .key_lattice = lattice_of}; }

}  // namespace textbook
}  // namespace ntru
