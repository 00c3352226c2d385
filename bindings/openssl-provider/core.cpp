#include "core.hpp"

#include <openssl/params.h>

#include <cstdarg>

#include "ntru/error.hpp"

namespace ntru::provider {
namespace {

template <typename Function>
void find_function(const OSSL_DISPATCH* table, int number, Function*& function) {
    for (; table->function_id != number; ++table) {
        if (table->function_id == 0) throw Error("this OpenSSL is too old\n  use 3.0 or later");
    }
    function = reinterpret_cast<Function*>(table->function);
}

}  // namespace

Core::Core(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* functions) : handle_(handle) {
    find_function(functions, OSSL_FUNC_CORE_GET_PARAMS, get_params_);
    find_function(functions, OSSL_FUNC_CORE_NEW_ERROR, new_error_);
    find_function(functions, OSSL_FUNC_CORE_VSET_ERROR, set_error_);
    find_function(functions, OSSL_FUNC_CORE_OBJ_CREATE, create_object_);
    find_function(functions, OSSL_FUNC_CORE_OBJ_ADD_SIGID, add_signature_);
    find_function(functions, OSSL_FUNC_BIO_READ_EX, read_);
    find_function(functions, OSSL_FUNC_BIO_WRITE_EX, write_);
}

std::string Core::setting(const char* key) const {
    char* text = nullptr;
    OSSL_PARAM request[] = {OSSL_PARAM_utf8_ptr(key, &text, 0), OSSL_PARAM_END};
    if (get_params_(handle_, request) != 1) throw Error("OpenSSL withheld its configuration");
    return text != nullptr ? text : "";
}

void Core::add_signature_oid(const char* oid, const char* name) const {
    if (create_object_(handle_, oid, name, name) != 1 ||
        add_signature_(handle_, oid, "", oid) != 1) {
        throw Error(std::string{"OpenSSL refused the identifier "} + oid + " for " + name +
                    "\n  unload any other provider that has this name");
    }
}

bool Core::read(OSSL_CORE_BIO* stream, MutableByteView out) const {
    for (std::size_t count = 0; !out.empty(); out = out.subspan(count)) {
        if (read_(stream, out.data(), out.size(), &count) != 1) return false;
    }
    return true;
}

void Core::write(OSSL_CORE_BIO* stream, ByteView bytes) const {
    for (std::size_t count = 0; !bytes.empty(); bytes = bytes.subspan(count)) {
        if (write_(stream, bytes.data(), bytes.size(), &count) != 1) {
            throw Error("the key could not be written");
        }
    }
}

void Core::report(const char* format, ...) const noexcept {
    std::va_list arguments;
    va_start(arguments, format);
    new_error_(handle_);
    set_error_(handle_, error_reason, format, arguments);
    va_end(arguments);
}

}  // namespace ntru::provider
