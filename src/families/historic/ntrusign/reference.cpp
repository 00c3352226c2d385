// NTRUSign on the transposed lattice, with perturbations: Hoffstein, Howgrave-Graham, Pipher,
// Silverman and Whyte (2003), in Bouncy Castle's encodings. It is broken.
//
// A basis has f·G - g·F = q and h = F/f. A secret key is f and g of the public basis, then f, g and
// h of each perturbing one, then the public h. A signature is s and a 32-bit big-endian count of
// tries.
#include <NTL/ZZX.h>

#include <numeric>

#include "families/historic/ntrusign/rules.hpp"
#include "reference/digest_signing.hpp"
#include "reference/sampler.hpp"

namespace ntru::ntrusign {
namespace {

using namespace reference;

using NTL::ZZ, NTL::ZZX;

Bytes big_endian(std::int64_t count) {
    return pack_bits({count >> 24, count >> 16, count >> 8, count}, 8);
}

/// The square of the distance from the nearest multiple of (1, …, 1).
double centred_norm_squared(const Poly& poly) {
    const Coefficients a = poly.centred();
    const std::int64_t sum = std::accumulate(a.begin(), a.end(), std::int64_t{0});
    const std::int64_t mean_part = sum * sum / std::ssize(a);
    return static_cast<double>(std::inner_product(a.begin(), a.end(), a.begin(), -mean_part));
}

/// F of a short solution of f·G - g·F = q mod x^n - 1, if the resultants of f and g are coprime.
std::optional<ZZX> complete_basis(const Poly& f, const Poly& g, long q) {
    const ZZX& modulus = f.ring().modulus();
    struct Quotient {
        ZZX numerator;
        ZZ denominator;
    };
    const auto inverse = [&](const Poly& a) {
        Quotient result;
        ZZX unused;
        XGCD(result.denominator, result.numerator, unused, a.to_centred_ZZX(), modulus);
        return result;
    };
    const Quotient over_f = inverse(f), over_g = inverse(g);
    ZZ divisor, alpha, beta;
    XGCD(divisor, alpha, beta, over_f.denominator, over_g.denominator);
    if (!IsOne(divisor)) return std::nullopt;
    const ZZX big_f = -q * beta * over_g.numerator, big_g = q * alpha * over_f.numerator;

    // Babai's rounding takes off the nearest multiple k of (f, g).
    const auto times = [&](const ZZX& a, const ZZX& b) {
        const ZZX product = a * b;
        return ZZX{trunc(product, deg(modulus)) + RightShift(product, deg(modulus))};
    };
    const Poly f_bar = f.automorphism(-1), g_bar = g.automorphism(-1);
    const Quotient over_norm = inverse(f * f_bar + g * g_bar);
    ZZX k = times(times(big_f, f_bar.to_centred_ZZX()) + times(big_g, g_bar.to_centred_ZZX()),
                  over_norm.numerator);
    for (ZZ& c : k.rep) c = (2 * c + over_norm.denominator) / (2 * over_norm.denominator);
    k.normalize();
    return big_f - times(k, f.to_centred_ZZX());
}

class NtruSign final : public SignatureScheme {
public:
    explicit NtruSign(const NtruSignValues& values)
        : v_(values),
          hash_(v_.uses_sha512 ? RunningHash::Kind::sha512 : RunningHash::Kind::sha256),
          poly_size_(packed_size(v_.n, width_of(v_.q))),
          rq_(Ring::cyclic(v_.n, v_.q).with_strategy(Strategy::planned)),
          integers_(rq_.with_q(1 << 29).with_strategy(Strategy::planned)) {}

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        Bytes key;
        for (int i = 0; i <= v_.perturbations; ++i) {
            const Basis basis =
                first_success(40, "raise key_bound", [&](int) { return try_basis(random); });
            if (i == 0) write(public_key, {pack_q(basis.h)});
            key = reference::join(
                {key, pack_3(basis.f), pack_3(basis.g), i == 0 ? Bytes{} : pack_q(basis.h)});
        }
        write(secret_key, {key, public_key});
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return reference::join({secret_key.last(poly_size_)});
    }

    std::shared_ptr<const SigningKey> load_secret_key(ByteView secret_key) const override {
        std::vector<Basis> bases;
        for (ByteView rest = secret_key; std::ssize(bases) <= v_.perturbations;) {
            const auto [f, g, own_h, others] = reference::split(
                rest, v_.ternary_size(), v_.ternary_size(), bases.empty() ? 0 : poly_size_);
            const ByteView h = bases.empty() ? secret_key.last(poly_size_) : own_h;
            const Basis& basis = bases.emplace_back(Basis{unpack_3(f), unpack_3(g), unpack_q(h)});
            const bool is_canonical = same_bytes(pack_3(basis.f), f) &&
                                      same_bytes(pack_3(basis.g), g) &&
                                      same_bytes(pack_q(basis.h), h);
            if (!is_canonical || !is_short(basis)) return nullptr;
            rest = others;
        }
        return signing_key(hash_, [this, bases](ByteView digest, RandomSource&) {
            return first_success(100, "raise bound, or lower beta", [&](int tries) {
                const Bytes signature = reference::join(
                    {pack_q(sign(bases, point_of(digest, big_endian(tries)))), big_endian(tries)});
                return verify(bases[0].h, digest, signature) ? std::optional(signature)
                                                             : std::nullopt;
            });
        });
    }

    std::shared_ptr<const VerifyingKey> load_public_key(ByteView public_key) const override {
        const Poly h = unpack_q(public_key);
        if (!same_bytes(pack_q(h), public_key)) return nullptr;
        return verifying_key(hash_, [this, h](ByteView digest, ByteView signature) {
            return verify(h, digest, signature);
        });
    }

private:
    struct Basis {
        Poly f, g, h;
    };

    std::optional<Basis> try_basis(RandomSource& random) const {
        const Poly f = integers_.fixed_weight(v_.d + 1, v_.d, random);
        const Poly g = integers_.fixed_weight(v_.d + 1, v_.d, random);
        const auto f_inverse = rq_.lift(f).inverse();
        const auto big_f = f_inverse ? complete_basis(f, g, v_.q) : std::nullopt;
        if (!big_f) return std::nullopt;
        const Basis basis{f, g, rq_.poly(*big_f) * *f_inverse};
        return is_short(basis) ? std::optional(basis) : std::nullopt;
    }

    /// f·h is F, and g·h is G.
    bool is_short(const Basis& basis) const {
        const auto has_short_partner = [&](const Poly& a) {
            return a.weight() == 2 * v_.d + 1 &&
                   centred_norm_squared(rq_.lift(a) * basis.h) < v_.key_bound * v_.key_bound;
        };
        return has_short_partner(basis.f) && has_short_partner(basis.g);
    }

    /// Rounds (0, point) to each basis' lattice in turn, the public one last.
    Poly sign(const std::vector<Basis>& bases, Poly point) const {
        Poly s = rq_.zero();
        for (std::size_t i = bases.size(); i-- > 0;) {
            const Basis& basis = bases[i];
            const auto q_times_fraction = [&](const Poly& a) {
                return integers_.lift(rq_.lift(a) * point);
            };
            const Poly scaled =
                basis.f * q_times_fraction(basis.g) - basis.g * q_times_fraction(basis.f);
            const Poly step = rq_.poly(map(scaled.centred(), [&](auto c) { return c / v_.q; }));
            s += step;
            if (i > 0) point = step * (basis.h - bases[i - 1].h);
        }
        return s;
    }

    bool verify(const Poly& h, ByteView digest, ByteView signature) const {
        if (signature.size() != poly_size_ + 4) return false;
        const auto [packed, tries] = reference::split(signature, poly_size_);
        const Poly s = unpack_q(packed);
        const Poly t = h * s - point_of(digest, tries);
        return same_bytes(pack_q(s), packed) &&
               centred_norm_squared(s) + v_.beta * v_.beta * centred_norm_squared(t) <=
                   v_.bound * v_.bound;
    }

    /// One digest for each coefficient. Bouncy Castle keeps the high bits of its last byte where
    /// the low ones belong, so with q = 2048 its coefficients are all under 256.
    Poly point_of(ByteView digest, ByteView tries) const {
        const int bits = width_of(v_.q), bytes = (bits + 7) / 8;
        Coefficients point(v_.n);
        for (int i = 0; i < v_.n; ++i) {
            Bytes start(bytes);
            (v_.uses_sha512 ? sha512 : sha256)(start, {digest, tries, big_endian(i)});
            if (v_.has_short_points)
                start.at(bytes - 1) &= static_cast<std::uint8_t>(0xFF << (8 * bytes - bits));
            point[i] = unpack_bits(start, 1, 8 * bytes)[0];
        }
        return rq_.poly(point);
    }

    Bytes pack_q(const Poly& poly) const { return pack_bits(poly.coefficients(), width_of(v_.q)); }
    Poly unpack_q(ByteView bytes) const {
        return rq_.poly(unpack_bits(bytes, v_.n, width_of(v_.q)));
    }

    /// The coefficients plus one are the digits of a big-endian number in base 3.
    Bytes pack_3(const Poly& poly) const {
        const Coefficients trits = poly.centred();
        ZZ number;
        for (int i = v_.n - 1; i >= 0; --i) number = 3 * number + static_cast<long>(trits[i] + 1);
        Bytes bytes(v_.ternary_size());
        BytesFromZZ(bytes.data(), number, std::ssize(bytes));
        return {bytes.rbegin(), bytes.rend()};
    }

    Poly unpack_3(ByteView bytes) const {
        ZZ number = NTL::ZZFromBytes(Bytes(bytes.rbegin(), bytes.rend()).data(), std::ssize(bytes));
        return integers_.poly(
            map(Coefficients(v_.n), [&](auto) { return DivRem(number, number, 3) - 1; }));
    }

    NtruSignValues v_;
    RunningHash::Kind hash_;
    std::size_t poly_size_;
    Ring rq_, integers_;  // The last has so large a q that nothing wraps.
};

std::unique_ptr<SignatureScheme> make_signer(const Values& values) {
    return std::make_unique<NtruSign>(ntrusign_values(values));
}

}  // namespace

NtlParts ntl_parts() { return {.make_signer = make_signer}; }

}  // namespace ntru::ntrusign
