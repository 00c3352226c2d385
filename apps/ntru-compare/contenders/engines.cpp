// Our engines as contenders. They go through Kem or Signer, so they pay all that a user's program
// pays.
#include <algorithm>

#include "common/back_ends.hpp"
#include "ntru-compare/contenders/contender.hpp"
#include "ntru/kem.hpp"

namespace ntru::app {
namespace {

class KemScheme final : public Scheme {
public:
    explicit KemScheme(const Kem& kem) : kem_(kem) {}

    Sizes sizes() const override { return kem_.set().sizes(); }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        kem_.generate_keys_into(public_key, secret_key, random);
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        kem_.encapsulate_into(ciphertext, secret, public_key, random);
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        kem_.decapsulate_into(secret, ciphertext, secret_key);
    }

    void generate_key_batch(std::span<const KeyPairBuffers> keys,
                            RandomSource& random) const override {
        const std::vector<KeyPair> pairs = kem_.generate_key_batch(keys.size(), random);
        for (std::size_t i = 0; i < keys.size(); ++i) store(pairs[i], keys[i]);
    }

    Encapsulator prepare_public_key(ByteView public_key) const override {
        return [key = kem_.prepare(PublicKey{kem_.set(), public_key})](
                   MutableByteView ciphertext, MutableByteView secret, RandomSource& random) {
            store(key.encapsulate(random), ciphertext, secret);
        };
    }

    Decapsulator prepare_secret_key(ByteView secret_key) const override {
        return [this, key = kem_.prepare(SecretKey{kem_.set(), secret_key})](MutableByteView secret,
                                                                             ByteView ciphertext) {
            store(key.decapsulate({kem_.set(), ciphertext}), secret);
        };
    }

private:
    template <Content content>
    static void store(const Encoded<content>& value, MutableByteView out) {
        std::ranges::copy(value.bytes(), out.begin());
    }
    static void store(const KeyPair& keys, const KeyPairBuffers& out) {
        store(keys.public_key, out.public_key);
        store(keys.secret_key, out.secret_key);
    }
    static void store(const Encapsulation& sent, MutableByteView ciphertext,
                      MutableByteView secret) {
        store(sent.ciphertext, ciphertext);
        store(sent.secret, secret);
    }

    Kem kem_;
};

class SignerScheme final : public SigningScheme {
public:
    explicit SignerScheme(const Signer& signer) : signer_(signer) {}

    Sizes sizes() const override { return signer_.set().sizes(); }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const KeyPair keys = signer_.generate_keys(random);
        std::ranges::copy(keys.public_key.bytes(), public_key.begin());
        std::ranges::copy(keys.secret_key.bytes(), secret_key.begin());
    }

    // A peer's faulty key or signature is its failure, and must not end the run.
    Bytes sign(ByteView secret_key, ByteView message, SignatureForm form,
               RandomSource& random) const override try {
        return bytes_of(signer_.sign({signer_.set(), secret_key}, message, random, form));
    } catch (const Error&) {
        return {};
    }

    bool verify(ByteView public_key, ByteView message, ByteView signature) const override try {
        return signer_.verify({signer_.set(), public_key}, message, {signer_.set(), signature});
    } catch (const Error&) {
        return false;
    }

    Prepared prepare(ByteView secret_key) const override {
        return [key = signer_.prepare(SecretKey{signer_.set(), secret_key})](ByteView message,
                                                                             RandomSource& random) {
            return bytes_of(key.sign(message, random));
        };
    }

private:
    static Bytes bytes_of(const Signature& signature) {
        return {signature.bytes().begin(), signature.bytes().end()};
    }

    Signer signer_;
};

Contender contender_of(const char* name, const std::string& about, const Kem& kem) {
    return {name, about, std::make_shared<KemScheme>(kem)};
}

Contender contender_of(const char* name, const std::string& about, const Signer& signer) {
    return {.name = name, .description = about, .signer = std::make_shared<SignerScheme>(signer)};
}

template <typename KemOrSigner>
std::vector<Contender> engines_as(const ParameterSet& set) {
    std::vector<Contender> engines;
    for (const KemOrSigner& engine : on_each_back_end<KemOrSigner>(set)) {
        const std::string isa{engine.isa()};
        engines.push_back(contender_of(isa == "portable" ? "portable" : "fast",
                                       "our fast engine, " + isa + " back end", engine));
    }
    // A scheme of signatures has one engine or the other.
    if (!set.signs() || engines.empty()) {
        engines.push_back(contender_of("ntl", "our NTL engine, not constant time",
                                       KemOrSigner{set, Engine::reference}));
    }
    return engines;
}

}  // namespace

Contender strategy_contender(const Kem& kem) {
    const std::string strategy{name_of(kem.strategy().value())};
    return contender_of(("ntl-" + strategy).c_str(),
                        "our NTL engine with the strategy " + strategy + ", not constant time",
                        kem);
}

std::vector<Contender> engines_for(const ParameterSet& set) {
    return set.signs() ? engines_as<Signer>(set) : engines_as<Kem>(set);
}

}  // namespace ntru::app
