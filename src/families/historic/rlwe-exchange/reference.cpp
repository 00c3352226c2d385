// Ring-LWE key exchange with reconciliation: BCNS15, Singh's variants and NewHope of 2016.
#include "families/historic/rlwe-exchange/reconciliation.hpp"
#include "families/historic/rlwe-exchange/rules.hpp"
#include "reference/common.hpp"
#include "reference/evaluation.hpp"
#include "reference/sampler.hpp"

namespace ntru::rlwe_exchange {
namespace {

using namespace reference;

class Exchange : public RingScheme {
public:
    Exchange(const ExchangeValues& values, Strategy strategy, std::size_t seed_size = 0)
        : q_(values.q),
          rq_(Ring::negacyclic(values.n, q_).with_strategy(strategy)),
          poly_size_(packed_size(values.n, width_of(q_))),
          seed_size_(seed_size),
          noise_(values.noise),
          reconciliation_(Reconciliation::named(values.reconciliation)) {}

    std::vector<Ring> rings() const override { return {rq_}; }

    Sizes sizes() const override {
        return {poly_size_ + seed_size_, poly_size_,
                poly_size_ + packed_size(rq_.n(), reconciliation_.hint_bits), 32};
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        Bytes seed(seed_size_);
        if (!seed.empty()) sha3_256(seed, {draw(random, 32)});  // Hides the source's own output.
        const Poly s = noise(random);
        write(public_key, {encode(a_of(seed) * s + noise(random)), seed});
        write(secret_key, {encode(s)});
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        const auto [b, seed] = split(public_key, poly_size_);
        const Poly s = noise(random);
        const Poly u = a_of(seed) * s + noise(random);
        const Coefficients v = (decode(b) * s + noise(random)).coefficients();
        RandomBits bits{random};
        const Coefficients hints = reconciliation_.hints(v, q_, bits);
        write(ciphertext, {encode(u), pack_bits(hints, reconciliation_.hint_bits)});
        derive(secret, v, hints);
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const auto [u, hints] = split(ciphertext, poly_size_);
        derive(secret, (decode(u) * decode(secret_key)).coefficients(),
               unpack_bits(hints, rq_.n(), reconciliation_.hint_bits));
    }

    bool is_consistent(ByteView secret_key) const override {
        const Poly s = decode(secret_key);
        return same_bytes(encode(s), secret_key) && noise_.could_give(s.coefficients(), q_);
    }

protected:
    /// The authors each publish one a for everybody. Ours is derived, and differs from theirs.
    virtual Poly a_of(ByteView /*seed*/) const {
        SeededRandom stream = stream_of("rlwe-exchange a");
        return rq_.uniform(stream);
    }
    virtual Coefficients sent_form(const Poly& poly) const { return poly.coefficients(); }
    virtual Poly received(const Coefficients& values) const { return rq_.poly(values); }

    const Ring& ring() const { return rq_; }

private:
    Poly noise(RandomSource& random) const { return rq_.poly(noise_.sample(rq_.n(), random)); }

    Bytes encode(const Poly& poly) const { return pack_bits(sent_form(poly), width_of(q_)); }
    Poly decode(ByteView bytes) const {
        return received(unpack_bits(bytes, rq_.n(), width_of(q_)));
    }

    void derive(MutableByteView secret, const Coefficients& v, const Coefficients& hints) const {
        sha3_256(secret, {pack_bits(reconciliation_.key_bits(v, hints, q_), 1)});
    }

    std::int64_t q_;
    Ring rq_;
    std::size_t poly_size_, seed_size_;
    Sampler noise_;
    Reconciliation reconciliation_;
};

/// Each key has its own a, and polynomials travel as their values.
class NewHope2016 final : public Exchange {
public:
    NewHope2016(const ExchangeValues& values, Strategy strategy)
        : Exchange(values, strategy, 32), evaluation_(ring(), values.gamma) {}

private:
    Poly a_of(ByteView seed) const override {
        return evaluation_.interpolate(evaluation_.uniform_values(ring().n(), {seed}));
    }
    Coefficients sent_form(const Poly& poly) const override { return evaluation_.values_of(poly); }
    Poly received(const Coefficients& values) const override {
        return evaluation_.interpolate(values);
    }

    Evaluation evaluation_;
};

std::unique_ptr<Scheme> make_kem(const Values& values, Strategy strategy) {
    const ExchangeValues v = exchange_values(values);
    if (v.gamma != 0) return std::make_unique<NewHope2016>(v, strategy);
    return std::make_unique<Exchange>(v, strategy);
}

}  // namespace

NtlParts ntl_parts() { return {.make_kem = make_kem}; }

}  // namespace ntru::rlwe_exchange
