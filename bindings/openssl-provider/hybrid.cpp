// X25519 and a KEM side by side. TLS hashes the joined secrets with the whole transcript.
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/params.h>

#include <algorithm>

#include "algorithm.hpp"
#include "owned.hpp"

namespace ntru::provider {
namespace {

constexpr std::size_t curve_size = 32;

using CurveKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using CurveContext = Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free>;

CurveKey curve_key(EVP_PKEY* key) {
    if (key != nullptr) return CurveKey{key};
    throw Error("OpenSSL could not run X25519\n  activate its default provider too");
}

CurveKey generate_curve_key(MutableByteView public_key) {
    CurveKey key = curve_key(EVP_PKEY_Q_keygen(nullptr, nullptr, "X25519"));
    std::size_t size = curve_size;
    require(EVP_PKEY_get_raw_public_key(key.get(), public_key.data(), &size), "export a key");
    return key;
}

// With both halves given, OpenSSL does not spend a multiplication on finding the public one.
CurveKey import_curve_key(ByteView secret_then_public) {
    auto* const bytes = const_cast<std::uint8_t*>(secret_then_public.data());
    OSSL_PARAM parts[] = {
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, bytes, curve_size),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, bytes + curve_size, curve_size),
        OSSL_PARAM_END};
    const CurveContext context{EVP_PKEY_CTX_new_from_name(nullptr, "X25519", nullptr)};
    EVP_PKEY* key = nullptr;
    if (context && EVP_PKEY_fromdata_init(context.get()) == 1) {
        EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parts);
    }
    return curve_key(key);
}

void agree_on_curve(MutableByteView secret, const CurveKey& own, ByteView peer_share) {
    const CurveKey peer = curve_key(
        EVP_PKEY_new_raw_public_key_ex(nullptr, "X25519", nullptr, peer_share.data(), curve_size));
    const CurveContext context{EVP_PKEY_CTX_new_from_pkey(nullptr, own.get(), nullptr)};
    std::size_t size = curve_size;
    // OpenSSL refuses a secret of zeros, as RFC 8446 asks in 7.4.2.
    if (!context || EVP_PKEY_derive_init(context.get()) != 1 ||
        EVP_PKEY_derive_set_peer_ex(context.get(), peer.get(), 0) != 1 ||
        EVP_PKEY_derive(context.get(), secret.data(), &size) != 1) {
        throw Error("the peer's X25519 share gives no secret");
    }
}

/// A secret key begins with X25519's secret key and public key.
class Hybrid final : public Scheme {
public:
    explicit Hybrid(const Kem& kem) : kem_(kem) {}

    Sizes sizes() const override {
        const Sizes& inner = kem_.set().sizes();
        return {curve_size + inner.public_key, 2 * curve_size + inner.secret_key,
                curve_size + inner.ciphertext, curve_size + inner.shared_secret};
    }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const CurveKey own = generate_curve_key(public_key);
        std::size_t size = curve_size;
        require(EVP_PKEY_get_raw_private_key(own.get(), secret_key.data(), &size), "export a key");
        std::ranges::copy(public_key.first(curve_size), &secret_key[curve_size]);
        kem_.generate_keys_into(public_key.subspan(curve_size), secret_key.subspan(2 * curve_size),
                                random);
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        agree_on_curve(secret, generate_curve_key(ciphertext), public_key);
        kem_.encapsulate_into(ciphertext.subspan(curve_size), secret.subspan(curve_size),
                              public_key.subspan(curve_size), random);
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        agree_on_curve(secret, import_curve_key(secret_key), ciphertext);
        kem_.decapsulate_into(secret.subspan(curve_size), ciphertext.subspan(curve_size),
                              secret_key.subspan(2 * curve_size));
    }

private:
    Kem kem_;
};

}  // namespace

Kem hybrid_with_x25519(const Kem& kem) {
    return {"x25519_" + kem.set().name(), std::make_shared<Hybrid>(kem)};
}

}  // namespace ntru::provider
