// ntru.h, on Kem and Signer.
#include <algorithm>
#include <cstdio>
#include <new>
#include <string>
#include <variant>

#include "ntru/ntru.h"
#include "ntru/signer.hpp"

struct ntru_scheme {
    ntru::ParameterSet set;
    std::variant<ntru::Kem, ntru::Signer> engine;
    std::string labels;
};

namespace {

using ntru::ByteView;
using ntru::Content;
using ntru::ErrorCode;

// A fixed buffer, so that reporting a failure cannot fail.
thread_local char last_error[1024];

struct Refusal : ntru::Error {
    Refusal(ntru_status code, const std::string& message) : Error(message), status(code) {}
    ntru_status status;
};

// Java shows these too.
std::string_view cure_in_c(ErrorCode code) {
    switch (code) {
        case ErrorCode::unknown_set:
            return "the programs ntru-kem and ntru-sign list the built-in sets";
        case ErrorCode::needs_ntl_engine:
            return "this interface has only the fast engine, so choose another set";
        case ErrorCode::stuck_random:
            return "check the operating system's randomness";
        default:
            return {};
    }
}

ntru_status fail(ntru_status status, const char* message) noexcept {
    std::snprintf(last_error, sizeof last_error, "%s", message);
    return status;
}

template <typename Work>
ntru_status guarded(Work work, ntru_status usual_failure = NTRU_FAILED) noexcept {
    try {
        try {
            work();
            return NTRU_OK;
        } catch (const Refusal& refusal) {
            return fail(refusal.status, refusal.what());
        } catch (const ntru::Error& error) {
            // This allocates, so it is inside the outer guard.
            return fail(usual_failure, error.with_cure(cure_in_c(error.code())).c_str());
        }
    } catch (const std::bad_alloc&) {
        return fail(NTRU_NO_MEMORY, "there is not enough memory");
    } catch (const std::exception& error) {
        return fail(usual_failure, error.what());
    }
}

void require_pointer(const void* pointer, std::string_view name) {
    if (pointer == nullptr) {
        throw Refusal(NTRU_BAD_ARGUMENT, "the pointer to the " + std::string{name} + " is null");
    }
}

template <typename Engine>
const Engine& engine_of(const ntru_scheme* scheme) {
    require_pointer(scheme, "scheme");
    if (const auto* engine = std::get_if<Engine>(&scheme->engine)) return *engine;
    throw Refusal(NTRU_BAD_ARGUMENT,
                  scheme->set.name() + (scheme->set.signs()
                                            ? " only signs\n  choose a KEM, such as sntrup761"
                                            : " cannot sign\n  choose a set such as falcon512"));
}

ByteView view_of(const uint8_t* data, size_t size, std::string_view name) {
    if (size > 0) require_pointer(data, name);
    return {data, size};
}

template <typename Key>
Key input(const ntru_scheme* scheme, const uint8_t* data, size_t size) {
    const ByteView bytes = view_of(data, size, name_of(Key::kind));
    try {
        return {scheme->set, bytes};
    } catch (const ntru::Error& error) {
        throw Refusal(Key::kind == Content::signature ? NTRU_BAD_SIGNATURE : NTRU_BAD_LENGTH,
                      error.what());
    }
}

static_assert(NTRU_PUBLIC_KEY == int(Content::public_key) &&
              NTRU_SECRET_KEY == int(Content::secret_key) &&
              NTRU_CIPHERTEXT == int(Content::ciphertext) &&
              NTRU_SHARED_SECRET == int(Content::shared_secret) &&
              NTRU_SIGNATURE == int(Content::signature));

void require_room(const ntru_scheme* scheme, Content content, const uint8_t* data, size_t size) {
    require_pointer(data, name_of(content));
    const size_t needed = ntru_size(scheme, static_cast<ntru_part>(content));
    if (size >= needed) return;
    throw Refusal(NTRU_BAD_LENGTH, "the buffer for the " + std::string{name_of(content)} + " has " +
                                       std::to_string(size) + " bytes\n  give one of " +
                                       std::to_string(needed));
}

ntru_status create(ntru_scheme** scheme, const char* text,
                   ntru::ParameterSet (*read)(const std::string&)) {
    const auto work = [&] {
        require_pointer(static_cast<const void*>(scheme), "scheme");
        *scheme = nullptr;
        require_pointer(text, "set");
        const ntru::ParameterSet set = read(text);
        std::string labels;
        for (const ntru::Label& label : set.labels()) {
            labels += label.name + ": " + label.reason + "\n";
        }
        *scheme = set.signs() ? new ntru_scheme{set, ntru::Signer{set}, labels}
                              : new ntru_scheme{set, ntru::Kem{set}, labels};
    };
    return guarded(work, NTRU_BAD_SET);
}

}  // namespace

const char* ntru_last_error(void) { return last_error; }

const char* ntru_version(void) { return NTRU_VERSION; }

ntru_status ntru_scheme_new(ntru_scheme** scheme, const char* set) {
    return create(scheme, set, [](const std::string& text) {
        return text.find('=') == text.npos ? ntru::ParameterSet::named(text)
                                           : ntru::ParameterSet::parse(text);
    });
}

ntru_status ntru_scheme_load(ntru_scheme** scheme, const char* path) {
    return create(scheme, path, ntru::ParameterSet::load);
}

void ntru_scheme_free(ntru_scheme* scheme) { delete scheme; }

const char* ntru_scheme_name(const ntru_scheme* scheme) {
    return scheme != nullptr ? scheme->set.name().c_str() : "";
}

const char* ntru_scheme_parameters(const ntru_scheme* scheme) {
    return scheme != nullptr ? scheme->set.to_string().c_str() : "";
}

const char* ntru_scheme_labels(const ntru_scheme* scheme) {
    return scheme != nullptr ? scheme->labels.c_str() : "";
}

size_t ntru_size(const ntru_scheme* scheme, ntru_part part) {
    if (scheme == nullptr || part < NTRU_PUBLIC_KEY || part > NTRU_SIGNATURE) return 0;
    const ntru::Sizes& sizes = scheme->set.sizes();
    const size_t by_part[] = {sizes.public_key, sizes.secret_key, sizes.ciphertext,
                              sizes.shared_secret, sizes.longest_signature};
    return by_part[part];
}

ntru_status ntru_generate_keys(const ntru_scheme* scheme, uint8_t* public_key,
                               size_t public_key_size, uint8_t* secret_key,
                               size_t secret_key_size) {
    return guarded([&] {
        require_pointer(scheme, "scheme");
        require_room(scheme, Content::public_key, public_key, public_key_size);
        require_room(scheme, Content::secret_key, secret_key, secret_key_size);
        const ntru::KeyPair keys =
            std::visit([](const auto& engine) { return engine.generate_keys(); }, scheme->engine);
        std::ranges::copy(keys.public_key.bytes(), public_key);
        std::ranges::copy(keys.secret_key.bytes(), secret_key);
    });
}

ntru_status ntru_is_consistent(const ntru_scheme* scheme, int* consistent,
                               const uint8_t* secret_key, size_t secret_key_size) {
    return guarded([&] {
        require_pointer(scheme, "scheme");
        require_pointer(consistent, "answer");
        const auto key = input<ntru::SecretKey>(scheme, secret_key, secret_key_size);
        const auto check = [&](const auto& engine) { return engine.is_consistent(key); };
        *consistent = std::visit(check, scheme->engine) ? 1 : 0;
    });
}

ntru_status ntru_encapsulate(const ntru_scheme* scheme, uint8_t* ciphertext, size_t ciphertext_size,
                             uint8_t* secret, size_t secret_size, const uint8_t* public_key,
                             size_t public_key_size) {
    return guarded([&] {
        const auto& kem = engine_of<ntru::Kem>(scheme);
        require_room(scheme, Content::ciphertext, ciphertext, ciphertext_size);
        require_room(scheme, Content::shared_secret, secret, secret_size);
        const ntru::Encapsulation result =
            kem.encapsulate(input<ntru::PublicKey>(scheme, public_key, public_key_size));
        std::ranges::copy(result.ciphertext.bytes(), ciphertext);
        std::ranges::copy(result.secret.bytes(), secret);
    });
}

ntru_status ntru_decapsulate(const ntru_scheme* scheme, uint8_t* secret, size_t secret_size,
                             const uint8_t* secret_key, size_t secret_key_size,
                             const uint8_t* ciphertext, size_t ciphertext_size) {
    return guarded([&] {
        const auto& kem = engine_of<ntru::Kem>(scheme);
        require_room(scheme, Content::shared_secret, secret, secret_size);
        const auto key = input<ntru::SecretKey>(scheme, secret_key, secret_key_size);
        const ntru::SharedSecret result =
            kem.decapsulate(key, input<ntru::Ciphertext>(scheme, ciphertext, ciphertext_size));
        std::ranges::copy(result.bytes(), secret);
    });
}

ntru_status ntru_sign(const ntru_scheme* scheme, uint8_t* signature, size_t* signature_size,
                      const uint8_t* secret_key, size_t secret_key_size, const uint8_t* message,
                      size_t message_size) {
    return guarded([&] {
        const auto& signer = engine_of<ntru::Signer>(scheme);
        require_pointer(signature_size, "signature's size");
        require_room(scheme, Content::signature, signature, *signature_size);
        const auto key = input<ntru::SecretKey>(scheme, secret_key, secret_key_size);
        const ntru::Signature result = signer.sign(key, view_of(message, message_size, "message"));
        std::ranges::copy(result.bytes(), signature);
        *signature_size = result.bytes().size();
    });
}

ntru_status ntru_verify(const ntru_scheme* scheme, const uint8_t* public_key,
                        size_t public_key_size, const uint8_t* message, size_t message_size,
                        const uint8_t* signature, size_t signature_size) {
    return guarded([&] {
        const auto& signer = engine_of<ntru::Signer>(scheme);
        const auto key = input<ntru::PublicKey>(scheme, public_key, public_key_size);
        const auto claimed = input<ntru::Signature>(scheme, signature, signature_size);
        if (signer.verify(key, view_of(message, message_size, "message"), claimed)) return;
        throw Refusal(NTRU_BAD_SIGNATURE, signer.why_malformed(claimed.bytes())
                                              .value_or("the signature is not this key's, or not "
                                                        "for this message"));
    });
}

void ntru_wipe(void* data, size_t size) {
    if (data != nullptr) ntru::wipe(data, size);
}
