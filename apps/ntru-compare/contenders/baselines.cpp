// OpenSSL's key exchanges and signatures, for scale. Like the others they run from bytes to bytes.
#include <openssl/evp.h>
#include <openssl/params.h>

#include <algorithm>

#include "ntru-compare/contenders/contender.hpp"

namespace ntru::app {
namespace {

/// A key is its parts, one after another, under OpenSSL's names for them.
struct KeyPart {
    const char* name;
    std::size_t size;
    bool is_number = false;
};
using KeyLayout = std::vector<KeyPart>;

struct Algorithm {
    const char* name;
    const char* type;
    const char* group;  // Or null.
    KeyLayout public_key;
    KeyLayout secret_key;
    std::size_t ciphertext;  // Zero for Diffie-Hellman, whose ciphertext is a fresh public key.
    std::size_t secret;
    std::size_t signature = 0;  // The longest.
    const char* digest = nullptr;
};

// A KEM or a scheme of signatures, as its algorithm says.
class OpensslScheme final : public Scheme, public SigningScheme {
public:
    explicit OpensslScheme(Algorithm algorithm) : algorithm_(std::move(algorithm)) {}

    bool is_available() const { return Context{new_context()} != nullptr; }

    Sizes sizes() const override {
        const std::size_t public_key = size_of(algorithm_.public_key);
        if (const std::size_t signature = algorithm_.signature; signature > 0) {
            return {public_key, size_of(algorithm_.secret_key), 0, 0, signature, signature};
        }
        return {public_key, size_of(algorithm_.secret_key),
                is_diffie_hellman() ? public_key : algorithm_.ciphertext, algorithm_.secret};
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& /*random*/) const override {
        const Key key = generate();
        write(key, algorithm_.public_key, public_key);
        write(key, algorithm_.secret_key, secret_key);
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& /*random*/) const override {
        const Key key = read(algorithm_.public_key, public_key);
        if (is_diffie_hellman()) {
            const Key own = generate();
            write(own, algorithm_.public_key, ciphertext);
            return derive(secret, own, key);
        }
        std::size_t ciphertext_size = ciphertext.size();
        std::size_t secret_size = secret.size();
        require(EVP_PKEY_encapsulate(kem_context(key, EVP_PKEY_encapsulate_init).get(),
                                     ciphertext.data(), &ciphertext_size, secret.data(),
                                     &secret_size));
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        const Key key = read(algorithm_.secret_key, secret_key);
        if (is_diffie_hellman())
            return derive(secret, key, read(algorithm_.public_key, ciphertext));
        std::size_t size = secret.size();
        require(EVP_PKEY_decapsulate(kem_context(key, EVP_PKEY_decapsulate_init).get(),
                                     secret.data(), &size, ciphertext.data(), ciphertext.size()));
    }

    Bytes sign(ByteView secret_key, ByteView message, SignatureForm /*form*/,
               RandomSource& /*random*/) const override {
        const Digest digest =
            digest_for(read(algorithm_.secret_key, secret_key), EVP_DigestSignInit_ex);
        Bytes signature(algorithm_.signature);
        std::size_t size = signature.size();
        require(
            EVP_DigestSign(digest.get(), signature.data(), &size, message.data(), message.size()));
        signature.resize(size);
        return signature;
    }

    bool verify(ByteView public_key, ByteView message, ByteView signature) const override {
        const Digest digest =
            digest_for(read(algorithm_.public_key, public_key), EVP_DigestVerifyInit_ex);
        return EVP_DigestVerify(digest.get(), signature.data(), signature.size(), message.data(),
                                message.size()) == 1;
    }

private:
    struct Free {
        void operator()(EVP_MD_CTX* digest) const { EVP_MD_CTX_free(digest); }
        void operator()(EVP_PKEY* key) const { EVP_PKEY_free(key); }
        void operator()(EVP_PKEY_CTX* context) const { EVP_PKEY_CTX_free(context); }
    };
    using Key = std::unique_ptr<EVP_PKEY, Free>;
    using Context = std::unique_ptr<EVP_PKEY_CTX, Free>;
    using Digest = std::unique_ptr<EVP_MD_CTX, Free>;

    bool is_diffie_hellman() const { return algorithm_.ciphertext == 0; }
    bool is_rsa() const { return algorithm_.type == std::string_view{"RSA"}; }

    void require(int status) const {
        if (status > 0) return;
        throw Error(std::string{"OpenSSL could not run "} + algorithm_.name +
                    "\n  leave it out: --without " + algorithm_.name);
    }

    static std::size_t size_of(const KeyLayout& layout) {
        std::size_t size = 0;
        for (const KeyPart& part : layout) size += part.size;
        return size;
    }

    static std::vector<OSSL_PARAM> parameters(const KeyLayout& layout, std::uint8_t* bytes) {
        std::vector<OSSL_PARAM> list;
        for (const KeyPart& part : layout) {
            list.push_back(part.is_number
                               ? OSSL_PARAM_construct_BN(part.name, bytes, part.size)
                               : OSSL_PARAM_construct_octet_string(part.name, bytes, part.size));
            bytes += part.size;
        }
        list.push_back(OSSL_PARAM_construct_end());
        return list;
    }

    EVP_PKEY_CTX* new_context() const {
        return EVP_PKEY_CTX_new_from_name(nullptr, algorithm_.type, nullptr);
    }

    Key generate() const {
        const Context context{new_context()};
        require(EVP_PKEY_keygen_init(context.get()));
        if (algorithm_.group != nullptr) {
            require(EVP_PKEY_CTX_set_group_name(context.get(), algorithm_.group));
        }
        EVP_PKEY* key = nullptr;
        require(EVP_PKEY_generate(context.get(), &key));  // RSA's default is 2048 bits.
        return Key{key};
    }

    void write(const Key& key, const KeyLayout& layout, MutableByteView out) const {
        require(EVP_PKEY_get_params(key.get(), parameters(layout, out.data()).data()));
    }

    Key read(const KeyLayout& layout, ByteView bytes) const {
        std::vector<OSSL_PARAM> list = parameters(layout, const_cast<std::uint8_t*>(bytes.data()));
        if (algorithm_.group != nullptr) {
            list.insert(list.begin(), OSSL_PARAM_construct_utf8_string(
                                          "group", const_cast<char*>(algorithm_.group), 0));
        }
        const Context context{new_context()};
        EVP_PKEY* key = nullptr;
        require(EVP_PKEY_fromdata_init(context.get()));
        require(EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, list.data()));
        return Key{key};
    }

    Context kem_context(const Key& key, int (*init)(EVP_PKEY_CTX*, const OSSL_PARAM*)) const {
        Context context{EVP_PKEY_CTX_new_from_pkey(nullptr, key.get(), nullptr)};
        require(init(context.get(), nullptr));
        if (is_rsa()) require(EVP_PKEY_CTX_set_kem_op(context.get(), "RSASVE"));
        return context;
    }

    Digest digest_for(const Key& key, decltype(EVP_DigestSignInit_ex)* init) const {
        Digest digest{EVP_MD_CTX_new()};
        require(
            init(digest.get(), nullptr, algorithm_.digest, nullptr, nullptr, key.get(), nullptr));
        return digest;
    }

    void derive(MutableByteView secret, const Key& own, const Key& other) const {
        const Context context{EVP_PKEY_CTX_new_from_pkey(nullptr, own.get(), nullptr)};
        std::size_t size = secret.size();
        require(EVP_PKEY_derive_init(context.get()));
        // Reading the point showed that it is on the curve. More validation costs a second product.
        require(EVP_PKEY_derive_set_peer_ex(context.get(), other.get(), 0));
        require(EVP_PKEY_derive(context.get(), secret.data(), &size));
    }

    Algorithm algorithm_;
};

}  // namespace

std::vector<Contender> baselines(bool signing) {
    const KeyLayout rsa_public{{"n", 256, true}, {"e", 4, true}};
    KeyLayout rsa_secret = rsa_public;
    rsa_secret.push_back({"d", 256, true});
    for (const char* half :
         {"rsa-factor1", "rsa-factor2", "rsa-exponent1", "rsa-exponent2", "rsa-coefficient1"}) {
        rsa_secret.push_back({half, 128, true});
    }
    const std::vector<Algorithm> algorithms{
        {"RSA-2048", "RSA", nullptr, rsa_public, rsa_secret, 256, 256},
        {"X25519", "X25519", nullptr, {{"pub", 32}}, {{"priv", 32}, {"pub", 32}}, 0, 32},
        {"P-256", "EC", "P-256", {{"pub", 65}}, {{"priv", 32, true}}, 0, 32},
        {"ML-KEM-768", "ML-KEM-768", nullptr, {{"pub", 1184}}, {{"priv", 2400}}, 1088, 32},
        {"RSA-2048", "RSA", nullptr, rsa_public, rsa_secret, 0, 0, 256, "SHA256"},
        {"ECDSA-P-256", "EC", "P-256", {{"pub", 65}}, {{"priv", 32, true}}, 0, 0, 72, "SHA256"},
        {"Ed25519", "ED25519", nullptr, {{"pub", 32}}, {{"priv", 32}, {"pub", 32}}, 0, 0, 64}};

    std::vector<Contender> found;
    for (const Algorithm& algorithm : algorithms) {
        const auto scheme = std::make_shared<OpensslScheme>(algorithm);
        if ((algorithm.signature > 0) != signing || !scheme->is_available()) continue;
        found.push_back({.name = algorithm.name,
                         .description = OpenSSL_version(OPENSSL_VERSION),
                         .scheme = signing ? nullptr : scheme,
                         .signer = signing ? scheme : nullptr});
    }
    return found;
}

}  // namespace ntru::app
