// provider-encoder(7) and provider-decoder(7), for the keys of signature schemes.
//
// Every length is fixed by the set, so a key's DER is a constant header and then the key's bytes.
// Reading compares headers, and needs no parser. OpenSSL removes PEM and encryption for us.
#include <fmt/format.h>
#include <openssl/core_names.h>
#include <openssl/core_object.h>
#include <openssl/params.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include <array>

#include "algorithm.hpp"
#include "owned.hpp"

namespace ntru::provider {
namespace {

enum class Structure { public_info, secret_info, encrypted_info };

// Puts a tag and a length before a header that `payload` bytes will follow. Each is 256 or more.
Bytes within(std::uint8_t tag, Bytes header, std::size_t payload) {
    const std::size_t size = header.size() + payload;
    header.insert(header.begin(), {tag, 0x82, static_cast<std::uint8_t>(size >> 8),
                                   static_cast<std::uint8_t>(size)});
    return header;
}

Bytes joined(Bytes first, const Bytes& second) {
    for (const std::uint8_t byte : second) first.push_back(byte);
    return first;
}

constexpr std::uint8_t bit_string = 0x03, octet_string = 0x04, sequence = 0x30;

// SubjectPublicKeyInfo (RFC 5280). The bit string has no unused bits.
Bytes public_header(const Certifier& certifier, std::size_t payload) {
    return within(sequence, joined(certifier.identifier, within(bit_string, {0}, payload)),
                  payload);
}

// PrivateKeyInfo (RFC 5208) of version 0. As in oqs-provider, its key is another octet string.
Bytes secret_header(const Certifier& certifier, std::size_t payload) {
    const Bytes key = within(octet_string, within(octet_string, {}, payload), payload);
    return within(sequence, joined(joined({0x02, 1, 0}, certifier.identifier), key), payload);
}

SecretBytes der_of(const Key& key, bool secret) {
    if (secret ? key.secret_key.empty() : key.public_key.empty()) {
        throw Error(fmt::format("the key has no {} part to write", secret ? "secret" : "public"));
    }
    const ByteView first = secret ? ByteView{key.secret_key} : ByteView{};
    const Bytes header = (secret ? secret_header : public_header)(
        Certifier::of(key), first.size() + key.public_key.size());
    SecretBytes der(header.size() + first.size() + key.public_key.size());
    auto end = der.begin();
    for (const ByteView part : {ByteView{header}, first, ByteView{key.public_key}}) {
        end = std::ranges::copy(part, end).out;
    }
    return der;
}

std::optional<Key> key_from(const Certifier& certifier, ByteView der, bool secret) {
    const auto has = [&](const Bytes& header, std::size_t payload) {
        return der.size() == header.size() + payload &&
               same_bytes(header, der.first(header.size()));
    };
    const std::size_t public_size = certifier.set.sizes().public_key;
    const std::size_t secret_size = certifier.set.sizes().secret_key;
    if (!secret) {
        if (!has(public_header(certifier, public_size), public_size)) return std::nullopt;
        return certifier.import_key(der.last(public_size), {});
    }
    for (const std::size_t payload : {secret_size + public_size, secret_size}) {
        if (!has(secret_header(certifier, payload), payload)) continue;
        return certifier.import_key(der.last(payload - secret_size),
                                    der.last(payload).first(secret_size));
    }
    return std::nullopt;
}

struct Coding {
    const Provider* provider;
    std::string cipher{};

    static Coding& at(void* pointer) { return *static_cast<Coding*>(pointer); }
};

void* new_coding(void* provider) { return new (std::nothrow) Coding{&Provider::at(provider)}; }
void free_coding(void* coding) { delete static_cast<Coding*>(coding); }

// A selection asks for its most secret part, and none asks for anything.
template <Structure structure>
int suits(void* /*provider*/, int selection) {
    if (selection == 0) return 1;
    const bool secret = (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) != 0;
    if (structure != Structure::public_info) return secret;
    return !secret && (selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) != 0;
}

const OSSL_PARAM* coding_options(void* /*provider*/) {
    static const OSSL_PARAM list[] = {OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_CIPHER, nullptr, 0),
                                      OSSL_PARAM_END};
    return list;
}

int set_coding_options(void* context, const OSSL_PARAM* list) {
    Coding& coding = Coding::at(context);
    const OSSL_PARAM* cipher = OSSL_PARAM_locate_const(list, OSSL_ENCODER_PARAM_CIPHER);
    return cipher == nullptr || coding.provider->core.guarded([&] {
        const char* name = nullptr;
        require(OSSL_PARAM_get_utf8_string_ptr(cipher, &name), "name its cipher");
        coding.cipher = name != nullptr ? name : "";
        return true;
    });
}

SecretBytes encrypted(const SecretBytes& der, const std::string& cipher_name,
                      OSSL_PASSPHRASE_CALLBACK* ask, void* asker) {
    const Owned<EVP_CIPHER, EVP_CIPHER_free> cipher{
        EVP_CIPHER_fetch(nullptr, cipher_name.c_str(), nullptr)};
    require(cipher != nullptr, "find the cipher for the key");
    std::vector<char, WipingAllocator<char>> password(PEM_BUFSIZE);
    std::size_t length = 0;
    require(ask != nullptr && ask(password.data(), password.size(), &length, nullptr, asker) == 1,
            "get a password for the key");

    const unsigned char* input = der.data();
    const Owned<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free> plain{
        d2i_PKCS8_PRIV_KEY_INFO(nullptr, &input, static_cast<long>(der.size()))};
    require(plain != nullptr, "read the key");
    const Owned<X509_SIG, X509_SIG_free> sealed{PKCS8_encrypt(
        -1, cipher.get(), password.data(), static_cast<int>(length), nullptr, 0, 0, plain.get())};
    const int size = sealed ? i2d_X509_SIG(sealed.get(), nullptr) : 0;
    require(size, "encrypt the key");
    SecretBytes result(size);
    unsigned char* output = result.data();
    require(i2d_X509_SIG(sealed.get(), &output), "encrypt the key");
    return result;
}

SecretBytes as_pem(const SecretBytes& der, const char* label) {
    const Owned<BIO, BIO_free> memory{BIO_new(BIO_s_secmem())};
    require(memory && PEM_write_bio(memory.get(), label, "", der.data(),
                                    static_cast<long>(der.size())) > 0,
            "write PEM");
    char* text = nullptr;
    const long size = BIO_get_mem_data(memory.get(), &text);
    return {text, text + size};
}

template <Structure structure, bool pem>
int encode(void* context, OSSL_CORE_BIO* out, const void* key, const OSSL_PARAM* /*foreign_key*/,
           int /*selection*/, OSSL_PASSPHRASE_CALLBACK* ask, void* asker) {
    const Coding& coding = Coding::at(context);
    const Core& core = coding.provider->core;
    return key != nullptr && core.guarded([&] {
        constexpr bool secret = structure != Structure::public_info;
        // OpenSSL asks for a plain PrivateKeyInfo even when it has given a cipher.
        const bool seal =
            structure == Structure::encrypted_info || (secret && !coding.cipher.empty());
        SecretBytes bytes = der_of(*static_cast<const Key*>(key), secret);
        if (seal) bytes = encrypted(bytes, coding.cipher, ask, asker);
        if (pem) {
            bytes = as_pem(bytes, seal     ? PEM_STRING_PKCS8
                                  : secret ? PEM_STRING_PKCS8INF
                                           : PEM_STRING_PUBLIC);
        }
        core.write(out, bytes);
        return true;
    });
}

int describe(void* context, OSSL_CORE_BIO* out, const void* object,
             const OSSL_PARAM* /*foreign_key*/, int selection, OSSL_PASSPHRASE_CALLBACK* /*ask*/,
             void* /*asker*/) {
    const Core& core = Coding::at(context).provider->core;
    return object != nullptr && core.guarded([&] {
        const Key& key = *static_cast<const Key*>(object);
        const bool secret = (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) != 0 && key.signing;
        SecretBytes text;
        const auto end = std::back_inserter(text);
        fmt::format_to(end, "{} {}-Key:\n", key.algorithm->name, secret ? "Private" : "Public");
        const auto show = [&](const char* title, ByteView bytes) {
            fmt::format_to(end, "{}", title);
            for (std::size_t i = 0; i < bytes.size(); ++i) {
                fmt::format_to(end, "{}{:02x}{}", i % 15 == 0 ? "\n    " : "", bytes[i],
                               i + 1 < bytes.size() ? ':' : '\n');
            }
        };
        if (secret) show("priv:", key.secret_key);
        show("pub:", key.public_key);
        core.write(out, text);
        return true;
    });
}

// What is not ours is no failure: OpenSSL then tries its other decoders.
template <Structure structure>
int decode(void* context, OSSL_CORE_BIO* in, int /*selection*/, OSSL_CALLBACK* receive,
           void* receiver, OSSL_PASSPHRASE_CALLBACK* /*ask*/, void* /*asker*/) {
    const Provider& provider = *Coding::at(context).provider;
    return provider.core.guarded([&] {
        SecretBytes der(4);
        if (!provider.core.read(in, der) || der[0] != sequence || der[1] != 0x82) return 1;
        der.resize(4 + der[2] * 256 + der[3]);
        if (!provider.core.read(in, MutableByteView{der}.subspan(4))) return 1;

        for (const auto& certifier : provider.certifiers) {
            std::optional<Key> key = key_from(*certifier, der, structure != Structure::public_info);
            if (!key) continue;
            int type = OSSL_OBJECT_PKEY;
            const OSSL_PARAM object[] = {
                OSSL_PARAM_construct_int(OSSL_OBJECT_PARAM_TYPE, &type),
                OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE,
                                                 const_cast<char*>(certifier->name.c_str()), 0),
                OSSL_PARAM_construct_octet_string(OSSL_OBJECT_PARAM_REFERENCE, &*key, sizeof(Key)),
                OSSL_PARAM_END};
            return receive(object, receiver);
        }
        return 1;
    });
}

template <OSSL_FUNC_encoder_encode_fn* write, OSSL_FUNC_encoder_does_selection_fn* accepts>
Coder encoder(const char* properties) {
    static const OSSL_DISPATCH table[] = {
        dispatch_row<OSSL_FUNC_encoder_newctx_fn>(OSSL_FUNC_ENCODER_NEWCTX, new_coding),
        dispatch_row<OSSL_FUNC_encoder_freectx_fn>(OSSL_FUNC_ENCODER_FREECTX, free_coding),
        dispatch_row<OSSL_FUNC_encoder_settable_ctx_params_fn>(
            OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS, coding_options),
        dispatch_row<OSSL_FUNC_encoder_set_ctx_params_fn>(OSSL_FUNC_ENCODER_SET_CTX_PARAMS,
                                                          set_coding_options),
        dispatch_row(OSSL_FUNC_ENCODER_DOES_SELECTION, accepts),
        dispatch_row(OSSL_FUNC_ENCODER_ENCODE, write),
        last_row};
    return {OSSL_OP_ENCODER, properties, table};
}

template <Structure structure, bool pem>
Coder encoder_of(const char* properties) {
    return encoder<encode<structure, pem>, suits<structure>>(properties);
}

template <Structure structure>
Coder decoder_of(const char* properties) {
    static const OSSL_DISPATCH table[] = {
        dispatch_row<OSSL_FUNC_decoder_newctx_fn>(OSSL_FUNC_DECODER_NEWCTX, new_coding),
        dispatch_row<OSSL_FUNC_decoder_freectx_fn>(OSSL_FUNC_DECODER_FREECTX, free_coding),
        dispatch_row<OSSL_FUNC_decoder_does_selection_fn>(OSSL_FUNC_DECODER_DOES_SELECTION,
                                                          suits<structure>),
        dispatch_row<OSSL_FUNC_decoder_decode_fn>(OSSL_FUNC_DECODER_DECODE, decode<structure>),
        last_row};
    return {OSSL_OP_DECODER, properties, table};
}

int suits_any(void* /*provider*/, int /*selection*/) { return 1; }

}  // namespace

std::vector<Coder> key_coders() {
    using S = Structure;
    return {
        encoder_of<S::public_info, false>(
            "provider=ntru,output=der,structure=SubjectPublicKeyInfo"),
        encoder_of<S::public_info, true>("provider=ntru,output=pem,structure=SubjectPublicKeyInfo"),
        encoder_of<S::secret_info, false>("provider=ntru,output=der,structure=PrivateKeyInfo"),
        encoder_of<S::secret_info, true>("provider=ntru,output=pem,structure=PrivateKeyInfo"),
        encoder_of<S::encrypted_info, false>(
            "provider=ntru,output=der,structure=EncryptedPrivateKeyInfo"),
        encoder_of<S::encrypted_info, true>(
            "provider=ntru,output=pem,structure=EncryptedPrivateKeyInfo"),
        encoder<describe, suits_any>("provider=ntru,output=text"),
        decoder_of<S::public_info>("provider=ntru,input=der,structure=SubjectPublicKeyInfo"),
        decoder_of<S::secret_info>("provider=ntru,input=der,structure=PrivateKeyInfo")};
}

}  // namespace ntru::provider
