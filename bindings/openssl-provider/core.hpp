// The calls into the OpenSSL that loaded us, which need not be the one that we link.
#pragma once

#include <openssl/core_dispatch.h>

#include <exception>
#include <string>
#include <string_view>

#include "ntru/bytes.hpp"

namespace ntru::provider {

class Core {
public:
    Core(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* functions);

    /// A key of the provider's section of the configuration. Empty if it is not there.
    std::string setting(const char* key) const;

    /// Lets certificates name a signature scheme that hashes by itself.
    void add_signature_oid(const char* oid, const char* name) const;

    /// Whether the stream had enough to fill `out`.
    bool read(OSSL_CORE_BIO* stream, MutableByteView out) const;
    void write(OSSL_CORE_BIO* stream, ByteView bytes) const;

    /// No exception may reach OpenSSL: one goes to its error queue, and the result is 0 or null.
    template <typename Work>
    auto guarded(Work work) const noexcept -> decltype(work()) {
        try {
            return work();
        } catch (const std::exception& error) {
            report("%s", error.what());
            return {};
        }
    }

    static constexpr unsigned error_reason = 1;

private:
    void report(const char* format, ...) const noexcept;

    const OSSL_CORE_HANDLE* handle_;
    OSSL_FUNC_core_get_params_fn* get_params_;
    OSSL_FUNC_core_new_error_fn* new_error_;
    OSSL_FUNC_core_vset_error_fn* set_error_;
    OSSL_FUNC_core_obj_create_fn* create_object_;
    OSSL_FUNC_core_obj_add_sigid_fn* add_signature_;
    OSSL_FUNC_BIO_read_ex_fn* read_;
    OSSL_FUNC_BIO_write_ex_fn* write_;
};

/// A row of a dispatch table. `Type` is OpenSSL's typedef, so the compiler checks the function.
template <typename Type>
OSSL_DISPATCH dispatch_row(int number, Type* function) {
    return {number, reinterpret_cast<void (*)()>(function)};
}

inline constexpr OSSL_DISPATCH last_row{0, nullptr};

}  // namespace ntru::provider
