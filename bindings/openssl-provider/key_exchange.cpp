// provider-kem(7), for every group.
#include "algorithm.hpp"

namespace ntru::provider {
namespace {

struct Exchange {
    const Key* key = nullptr;  // OpenSSL keeps it alive.

    static Exchange& at(void* pointer) { return *static_cast<Exchange*>(pointer); }
    const Kem& kem() const { return static_cast<const Group*>(key->algorithm)->kem(); }
};

void* new_exchange(void* /*provider*/) { return new (std::nothrow) Exchange; }
void* copy_exchange(void* exchange) { return new (std::nothrow) Exchange{Exchange::at(exchange)}; }
void free_exchange(void* exchange) { delete static_cast<Exchange*>(exchange); }

int begin_exchange(void* exchange, void* key, const OSSL_PARAM* /*parameters*/) {
    Exchange::at(exchange).key = static_cast<Key*>(key);
    return key != nullptr;
}

// In both operations, a null output asks for the sizes.

int encapsulate(void* context, unsigned char* ciphertext, std::size_t* ciphertext_size,
                unsigned char* secret, std::size_t* secret_size) {
    const Exchange& exchange = Exchange::at(context);
    return exchange.key->algorithm->core.guarded([&] {
        const ParameterSet& set = exchange.kem().set();
        if (ciphertext == nullptr) {
            if (ciphertext_size != nullptr) *ciphertext_size = set.sizes().ciphertext;
            if (secret_size != nullptr) *secret_size = set.sizes().shared_secret;
            return true;
        }
        if (ciphertext_size == nullptr || secret == nullptr || secret_size == nullptr) {
            throw Error("encapsulation needs both buffers, and their sizes");
        }
        const Encapsulation result = exchange.kem().encapsulate({set, exchange.key->public_key});
        deliver(result.ciphertext.bytes(), ciphertext, *ciphertext_size);
        deliver(result.secret.bytes(), secret, *secret_size);
        return true;
    });
}

int decapsulate(void* context, unsigned char* secret, std::size_t* secret_size,
                const unsigned char* ciphertext, std::size_t ciphertext_size) {
    const Exchange& exchange = Exchange::at(context);
    return exchange.key->algorithm->core.guarded([&] {
        const ParameterSet& set = exchange.kem().set();
        if (secret_size == nullptr) throw Error("decapsulation needs the size of its buffer");
        if (secret == nullptr) {
            *secret_size = set.sizes().shared_secret;
            return true;
        }
        const SharedSecret result = exchange.kem().decapsulate(
            {set, exchange.key->secret_key}, {set, {ciphertext, ciphertext_size}});
        deliver(result.bytes(), secret, *secret_size);
        return true;
    });
}

}  // namespace

const OSSL_DISPATCH* key_exchange_functions() {
    static const OSSL_DISPATCH table[] = {
        dispatch_row<OSSL_FUNC_kem_newctx_fn>(OSSL_FUNC_KEM_NEWCTX, new_exchange),
        dispatch_row<OSSL_FUNC_kem_dupctx_fn>(OSSL_FUNC_KEM_DUPCTX, copy_exchange),
        dispatch_row<OSSL_FUNC_kem_freectx_fn>(OSSL_FUNC_KEM_FREECTX, free_exchange),
        dispatch_row<OSSL_FUNC_kem_encapsulate_init_fn>(OSSL_FUNC_KEM_ENCAPSULATE_INIT,
                                                        begin_exchange),
        dispatch_row<OSSL_FUNC_kem_decapsulate_init_fn>(OSSL_FUNC_KEM_DECAPSULATE_INIT,
                                                        begin_exchange),
        dispatch_row<OSSL_FUNC_kem_encapsulate_fn>(OSSL_FUNC_KEM_ENCAPSULATE, encapsulate),
        dispatch_row<OSSL_FUNC_kem_decapsulate_fn>(OSSL_FUNC_KEM_DECAPSULATE, decapsulate),
        last_row};
    return table;
}

}  // namespace ntru::provider
