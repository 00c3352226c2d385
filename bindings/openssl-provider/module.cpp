// The entry point of ntru.so.
#include "start.hpp"

extern "C" int OSSL_provider_init(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in,
                                  const OSSL_DISPATCH** out, void** context) {
    return ntru::provider::start(handle, in, out, context);
}
