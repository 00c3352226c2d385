// Which sets sign certificates, and provider-signature(7) for them.
#include <openssl/core_names.h>
#include <openssl/objects.h>
#include <openssl/params.h>

#include "algorithm.hpp"
#include "owned.hpp"

namespace ntru::provider {
namespace {

struct Registration {
    const char* set;
    unsigned code_point;
    const char* oid;
};

// The Open Quantum Safe project's numbers, which Bouncy Castle has too.
constexpr Registration registrations[] = {{"falcon512", 0xfed7, "1.3.9999.3.11"},
                                          {"falcon1024", 0xfeda, "1.3.9999.3.14"}};

// SEQUENCE { OBJECT IDENTIFIER }, with no parameters.
Bytes algorithm_identifier(const char* oid) {
    const int size = a2d_ASN1_OBJECT(nullptr, 0, oid, -1);
    require(size, "encode an object identifier");
    Bytes der{0x30, static_cast<std::uint8_t>(size + 2), 0x06, static_cast<std::uint8_t>(size)};
    der.resize(4 + size);
    a2d_ASN1_OBJECT(&der[4], size, oid, -1);
    return der;
}

/// The message is kept until the end: a verifier learns the nonce only then, and OpenSSL copies a
/// signer's state, which must not repeat a nonce.
struct Signing {
    const Core* core;
    const Key* key = nullptr;  // OpenSSL keeps it alive.
    Bytes message{};

    static Signing& at(void* pointer) { return *static_cast<Signing*>(pointer); }
};

void* new_signing(void* provider, const char* /*properties*/) {
    return new (std::nothrow) Signing{&Provider::at(provider).core};
}

void* copy_signing(void* context) {
    const Signing& signing = Signing::at(context);
    return signing.core->guarded([&] { return new Signing{signing}; });
}

void free_signing(void* context) { delete static_cast<Signing*>(context); }

// Without a key, the last one is used again.
int begin_with_digest(void* context, const char* digest, void* key, const OSSL_PARAM* /*options*/) {
    Signing& signing = Signing::at(context);
    if (key != nullptr) signing.key = static_cast<Key*>(key);
    signing.message.clear();
    return signing.key != nullptr && signing.core->guarded([&] {
        if (digest == nullptr || *digest == '\0') return true;
        throw Error(signing.key->algorithm->name + " hashes the message itself\n  name no digest");
    });
}

int begin_signing(void* context, void* key, const OSSL_PARAM* options) {
    return begin_with_digest(context, nullptr, key, options);
}

int add_piece(void* context, const unsigned char* piece, std::size_t size) {
    Signing& signing = Signing::at(context);
    return signing.core->guarded([&] {
        signing.message.insert(signing.message.end(), piece, piece + size);
        return true;
    });
}

int sign(void* context, unsigned char* signature, std::size_t* size, std::size_t capacity,
         const unsigned char* message, std::size_t message_size) {
    const Key& key = *Signing::at(context).key;
    return key.algorithm->core.guarded([&] {
        *size = signature == nullptr ? key.algorithm->most_output_bytes() : capacity;
        if (signature == nullptr) return true;
        if (!key.signing) throw Error("a public key cannot sign\n  give the secret key");
        deliver(key.signing->sign({message, message_size}).bytes(), signature, *size);
        return true;
    });
}

int verify(void* context, const unsigned char* signature, std::size_t size,
           const unsigned char* message, std::size_t message_size) {
    const Key& key = *Signing::at(context).key;
    const Certifier& certifier = Certifier::of(key);
    return certifier.core.guarded([&] {
        return certifier.signer().verify({certifier.set, key.public_key}, {message, message_size},
                                         {certifier.set, {signature, size}});
    });
}

int sign_pieces(void* context, unsigned char* signature, std::size_t* size, std::size_t capacity) {
    const Bytes& message = Signing::at(context).message;
    return sign(context, signature, size, capacity, message.data(), message.size());
}

int verify_pieces(void* context, const unsigned char* signature, std::size_t size) {
    const Bytes& message = Signing::at(context).message;
    return verify(context, signature, size, message.data(), message.size());
}

const OSSL_PARAM* signing_facts(void* /*context*/, void* /*provider*/) {
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0), OSSL_PARAM_END};
    return list;
}

int give_signing_facts(void* context, OSSL_PARAM* list) {
    OSSL_PARAM* wanted = OSSL_PARAM_locate(list, OSSL_SIGNATURE_PARAM_ALGORITHM_ID);
    const Key* key = Signing::at(context).key;
    if (wanted == nullptr || key == nullptr) return wanted == nullptr;
    const Bytes& identifier = Certifier::of(*key).identifier;
    return OSSL_PARAM_set_octet_string(wanted, identifier.data(), identifier.size());
}

}  // namespace

Certifier::Certifier(const Core& loader, const ParameterSet& its_set, unsigned point,
                     const char* its_oid)
    : Algorithm(loader, its_set.name(), point, security_bits_of(its_set)),
      set(its_set),
      oid(its_oid),
      names(name + ":" + oid),
      identifier(algorithm_identifier(oid)) {}

const Signer& Certifier::signer() const {
    return signer_.get([&] { return Signer{set}; });
}

Key Certifier::generate_key() const {
    const KeyPair keys = signer().generate_keys();
    return import_key(keys.public_key.bytes(), keys.secret_key.bytes());
}

Key Certifier::import_key(ByteView public_key, ByteView secret_key) const {
    if (secret_key.empty()) {
        const PublicKey shown{set, public_key};
        if (!signer().is_consistent(shown))
            throw Error("the public key of " + name + " is damaged");
        return key_of(shown, {});
    }
    const SecretKey own{set, secret_key};
    const auto derived = signer().is_consistent(own) ? signer().public_key_of(own) : std::nullopt;
    if (!derived || (!public_key.empty() && !same_bytes(public_key, derived->bytes()))) {
        refuse_mismatch();
    }
    Key key = key_of(*derived, secret_key);
    key.signing = signer().prepare(own);
    return key;
}

bool certifies(const ParameterSet& set) {
    return std::ranges::count(registrations, set.name(), &Registration::set) > 0;
}

std::vector<std::unique_ptr<Certifier>> make_certifiers(const Core& core) {
    std::vector<std::unique_ptr<Certifier>> certifiers;
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        if (!certifies(set)) continue;
        const auto* row = std::ranges::find(registrations, set.name(), &Registration::set);
        certifiers.push_back(std::make_unique<Certifier>(core, set, row->code_point, row->oid));
    }
    return certifiers;
}

const OSSL_DISPATCH* signature_functions() {
    static const OSSL_DISPATCH table[] = {
        dispatch_row<OSSL_FUNC_signature_newctx_fn>(OSSL_FUNC_SIGNATURE_NEWCTX, new_signing),
        dispatch_row<OSSL_FUNC_signature_dupctx_fn>(OSSL_FUNC_SIGNATURE_DUPCTX, copy_signing),
        dispatch_row<OSSL_FUNC_signature_freectx_fn>(OSSL_FUNC_SIGNATURE_FREECTX, free_signing),
        dispatch_row<OSSL_FUNC_signature_sign_init_fn>(OSSL_FUNC_SIGNATURE_SIGN_INIT,
                                                       begin_signing),
        dispatch_row<OSSL_FUNC_signature_sign_fn>(OSSL_FUNC_SIGNATURE_SIGN, sign),
        dispatch_row<OSSL_FUNC_signature_verify_init_fn>(OSSL_FUNC_SIGNATURE_VERIFY_INIT,
                                                         begin_signing),
        dispatch_row<OSSL_FUNC_signature_verify_fn>(OSSL_FUNC_SIGNATURE_VERIFY, verify),
        dispatch_row<OSSL_FUNC_signature_digest_sign_init_fn>(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_INIT,
                                                              begin_with_digest),
        dispatch_row<OSSL_FUNC_signature_digest_sign_update_fn>(
            OSSL_FUNC_SIGNATURE_DIGEST_SIGN_UPDATE, add_piece),
        dispatch_row<OSSL_FUNC_signature_digest_sign_final_fn>(
            OSSL_FUNC_SIGNATURE_DIGEST_SIGN_FINAL, sign_pieces),
        dispatch_row<OSSL_FUNC_signature_digest_verify_init_fn>(
            OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_INIT, begin_with_digest),
        dispatch_row<OSSL_FUNC_signature_digest_verify_update_fn>(
            OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_UPDATE, add_piece),
        dispatch_row<OSSL_FUNC_signature_digest_verify_final_fn>(
            OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_FINAL, verify_pieces),
        dispatch_row<OSSL_FUNC_signature_gettable_ctx_params_fn>(
            OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS, signing_facts),
        dispatch_row<OSSL_FUNC_signature_get_ctx_params_fn>(OSSL_FUNC_SIGNATURE_GET_CTX_PARAMS,
                                                            give_signing_facts),
        last_row};
    return table;
}

}  // namespace ntru::provider
