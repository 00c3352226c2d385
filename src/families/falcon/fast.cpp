// Signing and verifying (specification, algorithms 3, 10 and 16).
#include <array>
#include <cstring>

#include "families/falcon/encoding.hpp"
#include "families/falcon/mod_q.hpp"
#include "families/falcon/trapdoor.hpp"
#include "fast/fast_scheme.hpp"
#include "symmetric/sponge_stream.hpp"

NTRU_ISA_BEGIN
namespace falcon {
namespace {

namespace encoding = falcon_encoding;

// What all the keys of a set share.
struct Plan {
    FalconValues values;
    ModQ mod_q;
    Fourier fourier;
};

// Its time depends on the nonce and the message, so neither is a secret.
Coefficients hash_to_point(SpongeStream& hash, int n) {
    std::array<std::uint8_t, shake256_kind.rate> block;
    Buffer<std::uint16_t> words(n + block.size() / 2);
    std::uint16_t* const kept = words.data();
    for (int count = 0; count < n;) {
        hash.squeeze(block);
        for (std::size_t i = 0; i < block.size(); i += 2) {
            const int word = block[i] << 8 | block[i + 1];
            kept[count] = static_cast<std::uint16_t>(word);
            count += static_cast<int>(word < 5 * q);
        }
    }
    Coefficients point(n);
    // A word less 2.5q fits a signed lane.
    constexpr OddModulus modulus{q};
    constexpr Factor one = modulus.factor(1);
    const Canonical mod_q = Canonical::mod(modulus);
    map_vectors(
        point,
        [&](I16 word) {
            return mod_q.add(mod_q.times(word - splat(5 * q / 2), splat(one)), splat(q / 2));
        },
        kept);
    return point;
}

std::int64_t squared_norm(const Coefficients& a) {
    std::int64_t sum = 0;
    for (const std::int16_t x : a.span()) sum += x * x;
    return sum;
}

struct SecretPolynomials {
    Coefficients f, g, big_f;
    std::uint32_t flaws;

    SecretPolynomials(const FalconValues& values, ByteView key)
        : f(values.n),
          g(values.n),
          big_f(values.n),
          flaws(encoding::decode_secret_key(values, f.span(), g.span(), big_f.span(), key)) {}
};

class Signing final : public SignatureScheme::Signing {
public:
    Signing(const Plan& plan, const Trapdoor& trapdoor, SignatureForm form, RandomSource& random)
        : plan_(plan), trapdoor_(trapdoor), form_(form) {
        random.draw(nonce_.span());
        declassify(nonce_.data(), nonce_.size());  // It is part of the signature.
        hash_.absorb(nonce_.span());
        std::array<std::uint8_t, 48> seed;
        random.draw(seed);
        seeds_.absorb(seed);
    }

    void update(ByteView piece) override { hash_.absorb(piece); }

    Bytes finish() override {
        return then_wipe(slab_bytes_per_coefficient * plan_.values.n, [&] { return sign(); });
    }

private:
    Bytes sign() {
        const FalconValues& values = plan_.values;
        const Coefficients c = hash_to_point(hash_, values.n);
        Coefficients s1(values.n);
        Coefficients s2(values.n);
        // At worst, for n = 2, one attempt in three fails.
        for (int attempt = 0; attempt < 128; ++attempt) {
            std::array<std::uint8_t, Sampler::seed_size> seed;
            seeds_.squeeze(seed);
            Sampler sampler{seed};
            trapdoor_.sample(s1.span(), s2.span(), c.span(), sampler);
            // The pair's distribution does not depend on the key, and s2 is the signature.
            const std::int64_t room = values.bound - squared_norm(s1) - squared_norm(s2);
            if (declassified(static_cast<std::uint64_t>(room) >> 63) != 0) continue;
            declassify(s2.data(), s2.span().size_bytes());
            if (auto signature =
                    encoding::encode_signature(values, nonce_.span(), s2.span(), form_)) {
                return std::move(*signature);
            }
        }
        throw Error("128 attempts gave no short signature\n  make a new key pair");
    }

    static constexpr std::size_t slab_bytes_per_coefficient = 48;

    const Plan& plan_;
    const Trapdoor& trapdoor_;
    SignatureForm form_;
    Buffer<std::uint8_t> nonce_{encoding::nonce_size};
    SpongeStream hash_{shake256_kind};
    SpongeStream seeds_{shake256_kind};
};

class SigningKey final : public SignatureScheme::SigningKey {
public:
    SigningKey(const Plan& plan, const SecretPolynomials& key)
        : plan_(plan),
          trapdoor_(plan.values, plan.fourier, key.f.span(), key.g.span(), key.big_f.span()) {}

    std::uint32_t flaws() const { return trapdoor_.flaws(); }

    std::unique_ptr<SignatureScheme::Signing> start(SignatureForm form,
                                                    RandomSource& random) const override {
        return then_wipe(0,
                         [&] { return std::make_unique<Signing>(plan_, trapdoor_, form, random); });
    }

private:
    const Plan& plan_;
    Trapdoor trapdoor_;
};

class Verifying final : public SignatureScheme::Verifying {
public:
    Verifying(const Plan& plan, const NttValues& h, ByteView signature)
        : plan_(plan),
          h_(h),
          s2_(plan.values.n),
          well_formed_(encoding::decode_signature(plan.values, s2_.span(), signature)) {
        if (well_formed_) hash_.absorb(encoding::nonce_of(signature));
    }

    void update(ByteView piece) override { hash_.absorb(piece); }

    bool finish() override {
        if (!well_formed_) return false;
        const BufferPool pool{slab_bytes_per_coefficient * plan_.values.n};
        const Canonical mod_q = Canonical::mod(OddModulus{q});
        const Coefficients s1 = mapped(
            hash_to_point(hash_, plan_.values.n),
            [&](I16 c, I16 s2_h) { return mod_q.centred(mod_q.subtract(c, s2_h)); },
            plan_.mod_q.product(plan_.mod_q.transform(s2_.span()), h_));
        return squared_norm(s1) + squared_norm(s2_) <= plan_.values.bound;
    }

private:
    static constexpr std::size_t slab_bytes_per_coefficient = 16;

    const Plan& plan_;
    const NttValues& h_;
    Coefficients s2_;
    bool well_formed_;
    SpongeStream hash_{shake256_kind};
};

class VerifyingKey final : public SignatureScheme::VerifyingKey {
public:
    VerifyingKey(const Plan& plan, const Coefficients& h)
        : plan_(plan), h_(plan.mod_q.transform(h.span())) {}

    std::unique_ptr<SignatureScheme::Verifying> start(ByteView signature) const override {
        return std::make_unique<Verifying>(plan_, h_, signature);
    }

private:
    const Plan& plan_;
    NttValues h_;
};

class Falcon final : public SignatureScheme {
public:
    Falcon(const Values& values, SecretKeyGenerator generator)
        : plan_{falcon_values(values), ModQ{values.small("n")}, Fourier{values.small("n")}},
          values_(values),
          generator_(generator) {}

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        if (generator_ == nullptr) {
            throw Error(
                "Falcon's key generation needs NTL, which this program lacks\n  make the keys "
                "with ntru-sign, or link with ntru::ntru instead of ntru::kem");
        }
        generator_(secret_key, values_, random);
        copy_bytes(public_key, derive_public_key(secret_key));
    }

    std::shared_ptr<const SigningKey> load_secret_key(ByteView secret_key) const override {
        return then_wipe(0, [&] {
            const SecretPolynomials parts{plan_.values, secret_key};
            auto key = std::make_shared<const falcon::SigningKey>(plan_, parts);
            const std::uint32_t flaws = parts.flaws | key->flaws() |
                                        ModQ::count_zeros(plan_.mod_q.transform(parts.f.span()));
            // Whether a key is well formed tells nothing about a key that is.
            return declassified(nonzero_mask(flaws)) == 0 ? key : nullptr;
        });
    }

    std::shared_ptr<const VerifyingKey> load_public_key(ByteView public_key) const override {
        Coefficients h(plan_.values.n);
        if (!encoding::decode_public_key(plan_.values, h.span(), public_key)) return nullptr;
        return std::make_shared<const falcon::VerifyingKey>(plan_, h);
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return derive_public_key(secret_key);
    }

    std::optional<std::string> why_malformed(ByteView signature,
                                             const Sizes& /*sizes*/) const override {
        return encoding::why_malformed(plan_.values, signature);
    }

    Bytes in_form(ByteView signature, SignatureForm form) const override {
        return encoding::in_form(plan_.values, signature, form);
    }

    Bytes join(ByteView signature, ByteView message) const override {
        return encoding::join_signed_message(plan_.values, signature, message);
    }

    std::optional<Parts> split(ByteView signed_message, const Sizes& /*sizes*/) const override {
        return encoding::split_signed_message(plan_.values, signed_message);
    }

private:
    Bytes derive_public_key(ByteView secret_key) const {
        return then_wipe(0, [&] {
            const SecretPolynomials key{plan_.values, secret_key};
            const ModQ& mod_q = plan_.mod_q;
            const Coefficients h =
                mod_q.quotient(mod_q.transform(key.g.span()), mod_q.transform(key.f.span()));
            return encoding::encode_public_key(plan_.values, h.span());
        });
    }

    Plan plan_;
    Values values_;
    SecretKeyGenerator generator_;
};

std::unique_ptr<SignatureScheme> make_signer(const Values& values, SecretKeyGenerator generator) {
    return std::make_unique<Falcon>(values, generator);
}

}  // namespace

FastParts fast_parts() { return {.make_signer = make_signer}; }

}  // namespace falcon
NTRU_ISA_END
