// BLISS: Ducas, Durmus, Lepoint and Lyubashevsky, "Lattice signatures and bimodal Gaussians"
// (2013). The secret is S = (f, 2g + 1) and the public key a = (2g + 1)/f mod q. The paper fixes no
// hash or encoding, so those are ours.
#include <cmath>
#include <numeric>

#include "families/historic/bliss/rules.hpp"
#include "reference/digest_signing.hpp"
#include "reference/sampler.hpp"

namespace ntru::bliss {
namespace {

using namespace reference;

/// Asymmetric numeral systems on one big integer: a list costs its entropy, and has one encoding.
class Code {
public:
    explicit Code(const std::vector<double>& chances, std::int64_t least)
        : least_(least), starts_{0} {
        for (const double p : chances)
            starts_.push_back(starts_.back() + 1 + std::lround(p * 0x1p28));
    }

    void push(NTL::ZZ& state, const Coefficients& values) const {
        for (auto value = values.rbegin(); value != values.rend(); ++value) {
            const auto i = static_cast<std::size_t>(*value - least_);
            const long remainder = DivRem(state, state, starts_[i + 1] - starts_[i]);
            state = state * starts_.back() + starts_[i] + remainder;
        }
    }

    Coefficients pop(NTL::ZZ& state, long count) const {
        return map(Coefficients(count), [&](auto) {
            const long slot = DivRem(state, state, starts_.back());
            const auto end = std::upper_bound(starts_.begin(), starts_.end(), slot);
            state = state * (end[0] - end[-1]) + (slot - end[-1]);
            return least_ + (end - starts_.begin()) - 1;
        });
    }

private:
    std::int64_t least_;
    std::vector<long> starts_;
};

std::int64_t dot(const Coefficients& a, const Coefficients& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), std::int64_t{0});
}

std::int64_t sum_of_largest(Coefficients values, int count) {
    std::nth_element(values.begin(), values.begin() + count, values.end(), std::greater{});
    return std::accumulate(values.begin(), values.begin() + count, std::int64_t{0});
}

class Bliss final : public SignatureScheme {
public:
    explicit Bliss(const BlissValues& values)
        : v_(values),
          p_(2 * v_.q >> v_.d),
          size_(v_.signature_size()),
          rq_(Ring::negacyclic(v_.n, v_.q).with_strategy(Strategy::planned)),
          r2q_(rq_.with_q(2 * v_.q).with_strategy(Strategy::planned)),
          integers_(rq_.with_q(1 << 29).with_strategy(Strategy::planned)),
          sampler_(v_.sigma),
          z1_code_(v_.chances(0), -v_.binf),
          z2_code_(v_.chances(v_.d), -(v_.binf >> v_.d)),
          c_code_({1 - 1.0 * v_.kappa / v_.n, 1.0 * v_.kappa / v_.n}, 0) {}

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        RandomBits bits{random};
        write(
            public_key, {first_success(1000, "raise nk, or lower d1, d2 or kappa", [&](int) {
                const Bytes f = pack_bits(sparse(bits, v_.d1, v_.d2, true), v_.key_bits());
                write(secret_key, {f, pack_bits(sparse(bits, v_.d1, v_.d2, true), v_.key_bits())});
                return public_key_of(secret_key);
            })});
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        const auto key = read_secret(secret_key);
        if (!key) return std::nullopt;
        return pack_bits(key->a.coefficients(), width_of(v_.q));
    }

    std::shared_ptr<const SigningKey> load_secret_key(ByteView secret_key) const override {
        const auto loaded = read_secret(secret_key);
        if (!loaded) return nullptr;
        return signing_key(hash, [this, key = *loaded](ByteView digest, RandomSource& random) {
            return first_success(2000, "raise b2 or binf, or lower d or sigma",
                                 [&](int) { return try_to_sign(key, digest, random); });
        });
    }

    std::shared_ptr<const VerifyingKey> load_public_key(ByteView public_key) const override {
        const Coefficients values = unpack_bits(public_key, v_.n, width_of(v_.q));
        if (std::ranges::max(values) >= v_.q) return nullptr;
        return verifying_key(hash,
                             [this, a = rq_.poly(values)](ByteView digest, ByteView signature) {
                                 return verify(a, digest, signature);
                             });
    }

private:
    static constexpr auto hash = RunningHash::Kind::sha512;

    struct Secret {
        Poly s1, s2, a;
    };

    std::optional<Bytes> try_to_sign(const Secret& key, ByteView digest,
                                     RandomSource& random) const {
        const Poly y1 = integers_.poly(sampler_.sample(v_.n, random));
        const Poly y2 = integers_.poly(sampler_.sample(v_.n, random));
        const Poly u = times_zeta_a1(key.a, y1) + r2q_.lift(y2);
        const Coefficients high = high_bits(u);
        const Coefficients c = challenge(high, digest);

        RandomBits bits{random};
        const Poly signed_c = (bits.take(1) == 0 ? 1 : -1) * integers_.poly(c);
        const Poly v1 = key.s1 * signed_c, v2 = key.s2 * signed_c;
        const Poly z1 = y1 + v1, z2 = y2 + v2;
        const auto along_v = [&](const Poly& a, const Poly& b) {
            const std::int64_t product =
                dot(a.centred(), v1.centred()) + dot(b.centred(), v2.centred());
            return static_cast<double>(product) / v_.sigma / v_.sigma;
        };
        const double log_m = static_cast<double>(v_.nk) / v_.sigma / v_.sigma / 2;
        if (!bits.chance(std::exp(along_v(v1, v2) / 2 - log_m) / std::cosh(along_v(z1, z2)))) {
            return std::nullopt;
        }

        // z₂ is sent only as the carries that it causes in the high bits.
        Coefficients carries = high_bits(u - r2q_.lift(z2));
        for (int i = 0; i < v_.n; ++i)
            carries[i] = (high[i] - carries[i] + p_ + p_ / 2) % p_ - p_ / 2;
        if (!is_short(z1.centred(), carries)) return std::nullopt;

        NTL::ZZ state;
        c_code_.push(state, c);
        z2_code_.push(state, carries);
        z1_code_.push(state, z1.centred());
        Bytes signature(size_);
        if (NumBytes(state) > std::ssize(signature)) return std::nullopt;
        BytesFromZZ(signature.data(), state, std::ssize(signature));
        return signature;
    }

    bool verify(const Poly& a, ByteView digest, ByteView signature) const {
        NTL::ZZ state = NTL::ZZFromBytes(signature.data(), std::ssize(signature));
        const Coefficients z1 = z1_code_.pop(state, v_.n);
        const Coefficients carries = z2_code_.pop(state, v_.n);
        const Coefficients c = c_code_.pop(state, v_.n);
        if (signature.size() != size_ || !IsZero(state) || !is_short(z1, carries)) return false;

        Coefficients high = high_bits(times_zeta_a1(a, integers_.poly(z1)) + v_.q * r2q_.poly(c));
        for (int i = 0; i < v_.n; ++i) high[i] = (high[i] + carries[i] + p_) % p_;
        return challenge(high, digest) == c;
    }

    /// ζ·2a·y mod 2q, where ζ·(q - 2) = 1. That is even, and -a·y mod q.
    Poly times_zeta_a1(const Poly& a, const Poly& y) const {
        return (v_.q - 1) * r2q_.lift(a * rq_.lift(y));
    }

    Coefficients high_bits(const Poly& u) const {
        return map(u.coefficients(),
                   [&](auto x) { return ((2 * x + (1 << v_.d)) >> (v_.d + 1)) % p_; });
    }

    bool is_short(const Coefficients& z1, const Coefficients& carries) const {
        const Coefficients z2 = map(carries, [&](auto carry) { return carry * (1 << v_.d); });
        const auto is_small = [&](auto x) { return std::abs(x) <= v_.binf; };
        return std::ranges::all_of(z1, is_small) && std::ranges::all_of(z2, is_small) &&
               dot(z1, z1) + dot(z2, z2) <= v_.b2 * v_.b2;
    }

    Coefficients challenge(const Coefficients& high, ByteView digest) const {
        SeededRandom stream = stream_of({digest, pack_bits(high, width_of(p_))});
        RandomBits bits{stream};
        return sparse(bits, v_.kappa, 0, false);
    }

    Coefficients sparse(RandomBits& bits, int ones, int twos, bool has_signs) const {
        Coefficients values(v_.n);
        for (int i = 0; i < ones + twos; ++i) {
            values[i] = (i < ones ? 1 : 2) * (has_signs && bits.take(1) == 1 ? -1 : 1);
        }
        for (int i = v_.n - 1; i > 0; --i) {
            std::swap(values[i], values[static_cast<std::size_t>(bits.below(i + 1))]);
        }
        return values;
    }

    /// Nothing unless key generation would have kept it.
    std::optional<Secret> read_secret(ByteView bytes) const {
        std::vector<Poly> halves;
        for (const ByteView half : reference::split(bytes, bytes.size() / 2)) {
            const int sign = 1 << (v_.key_bits() - 1);
            const Coefficients values = map(unpack_bits(half, v_.n, v_.key_bits()),
                                            [&](auto x) { return (x ^ sign) - sign; });
            if (reference::weight(values) != v_.d1 + v_.d2 ||
                dot(values, values) != v_.d1 + 4 * v_.d2) {
                return std::nullopt;
            }
            halves.push_back(integers_.poly(values));
        }
        const Poly s1 = halves[0], s2 = 2 * halves[1] + integers_.one();
        if (n_kappa(s1, s2) > v_.nk) return std::nullopt;
        const auto inverse = rq_.lift(s1).inverse();
        if (!inverse) return std::nullopt;
        return Secret{s1, s2, rq_.lift(s2) * *inverse};
    }

    /// N_κ(S), a bound on |S·c|² for every challenge, from the Gram matrix of S.
    std::int64_t n_kappa(const Poly& s1, const Poly& s2) const {
        const Coefficients gram = (s1 * s1.automorphism(-1) + s2 * s2.automorphism(-1)).centred();
        // Entry (i, j) is gram[|i - j|], so one order of the distances sorts every row.
        std::vector<int> distances(v_.n);
        std::iota(distances.begin(), distances.end(), 0);
        std::ranges::sort(distances, std::greater{}, [&](int d) { return gram[d]; });
        Coefficients row_sums(v_.n);
        for (int i = 0; i < v_.n; ++i) {
            int left = v_.kappa;
            for (auto d = distances.begin(); left > 0; ++d) {
                const int times = std::min(left, int{*d <= i} + int{*d > 0 && i + *d < v_.n});
                row_sums[i] += times * gram[*d];
                left -= times;
            }
        }
        return sum_of_largest(row_sums, v_.kappa);
    }

    BlissValues v_;
    int p_;
    std::size_t size_;
    Ring rq_, r2q_, integers_;  // The last has so large a q that nothing wraps.
    GaussianSampler sampler_;
    Code z1_code_, z2_code_, c_code_;
};

std::unique_ptr<SignatureScheme> make_signer(const Values& values) {
    return std::make_unique<Bliss>(bliss_values(values));
}

}  // namespace

NtlParts ntl_parts() { return {.make_signer = make_signer}; }

}  // namespace ntru::bliss
