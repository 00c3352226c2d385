// provider-keymgmt(7), for every algorithm.
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <strings.h>

#include <array>
#include <utility>

#include "algorithm.hpp"
#include "owned.hpp"

namespace ntru::provider {
namespace {

constexpr int public_part = OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
constexpr int secret_part = OSSL_KEYMGMT_SELECT_PRIVATE_KEY;

const Key& const_key(const void* key) { return *static_cast<const Key*>(key); }

// Empty if the list has none of that name.
ByteView bytes_named(const OSSL_PARAM* list, const char* name) {
    const OSSL_PARAM* parameter = OSSL_PARAM_locate_const(list, name);
    const void* data = nullptr;
    std::size_t size = 0;
    if (parameter != nullptr) {
        require(OSSL_PARAM_get_octet_string_ptr(parameter, &data, &size), "pass a key as bytes");
    }
    return {static_cast<const std::uint8_t*>(data), size};
}

int assign(Key& key, ByteView public_key, ByteView secret_key) {
    key = key.algorithm->import_key(public_key, secret_key);
    return 1;
}

void free_key(void* key) { delete static_cast<Key*>(key); }

void* copy_key(const void* original, int selection) {
    const Key& key = const_key(original);
    return key.algorithm->core.guarded([&] {
        if ((selection & secret_part) != 0) return new Key{key};
        return new Key{key.algorithm, (selection & public_part) != 0 ? key.public_key : Bytes{}};
    });
}

// Our decoders pass a `Key` itself.
void* load_key(const void* reference, std::size_t size) {
    return size == sizeof(Key) ? copy_key(reference, OSSL_KEYMGMT_SELECT_ALL) : nullptr;
}

int has_parts(const void* key, int selection) {
    return key != nullptr &&
           ((selection & public_part) == 0 || !const_key(key).public_key.empty()) &&
           ((selection & secret_part) == 0 || !const_key(key).secret_key.empty());
}

// Every key was checked when it came in.
int validate_key(const void* key, int selection, int /*depth*/) {
    return has_parts(key, selection);
}

int match_keys(const void* first, const void* second, int selection) {
    const Key &a = const_key(first), &b = const_key(second);
    return a.algorithm == b.algorithm && ((selection & (public_part | secret_part)) == 0 ||
                                          (!a.public_key.empty() && a.public_key == b.public_key));
}

const OSSL_PARAM* key_parts(int /*selection*/) {
    static const OSSL_PARAM list[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0),
                                      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0),
                                      OSSL_PARAM_END};
    return list;
}

int import_key(void* target, int selection, const OSSL_PARAM* list) {
    if ((selection & (public_part | secret_part)) == 0) return 1;
    Key& key = Key::at(target);
    return key.algorithm->core.guarded([&] {
        const bool with_secret = (selection & secret_part) != 0;
        return assign(key, bytes_named(list, OSSL_PKEY_PARAM_PUB_KEY),
                      with_secret ? bytes_named(list, OSSL_PKEY_PARAM_PRIV_KEY) : ByteView{});
    });
}

int export_key(void* source, int selection, OSSL_CALLBACK* receive, void* receiver) {
    Key& key = Key::at(source);
    OSSL_PARAM list[] = {OSSL_PARAM_END, OSSL_PARAM_END, OSSL_PARAM_END};
    if ((selection & (public_part | secret_part)) != 0 && !key.public_key.empty()) {
        list[0] = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, key.public_key.data(),
                                                    key.public_key.size());
    }
    if ((selection & secret_part) != 0 && !key.secret_key.empty()) {
        list[1] = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, key.secret_key.data(),
                                                    key.secret_key.size());
    }
    return receive(list, receiver);
}

const OSSL_PARAM* readable_properties(void* /*provider*/) {
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_int(OSSL_PKEY_PARAM_BITS, nullptr),
        OSSL_PARAM_int(OSSL_PKEY_PARAM_SECURITY_BITS, nullptr),
        OSSL_PARAM_int(OSSL_PKEY_PARAM_MAX_SIZE, nullptr),
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_MANDATORY_DIGEST, nullptr, 0),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, nullptr, 0),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0),
        OSSL_PARAM_END};
    return list;
}

int read_property(const Key& key, OSSL_PARAM* wanted) {
    const auto give = [&](ByteView bytes) {
        return bytes.empty() ? 1 : OSSL_PARAM_set_octet_string(wanted, bytes.data(), bytes.size());
    };
    const std::string_view name = wanted->key;
    if (name == OSSL_PKEY_PARAM_BITS)
        return OSSL_PARAM_set_size_t(wanted, 8 * key.public_key.size());
    if (name == OSSL_PKEY_PARAM_SECURITY_BITS) {
        return OSSL_PARAM_set_uint(wanted, key.algorithm->security_bits);
    }
    if (name == OSSL_PKEY_PARAM_MAX_SIZE) {
        return OSSL_PARAM_set_size_t(wanted, key.algorithm->most_output_bytes());
    }
    // An empty name tells the programs that no digest may be chosen.
    if (name == OSSL_PKEY_PARAM_MANDATORY_DIGEST) return OSSL_PARAM_set_utf8_string(wanted, "");
    if (name == OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY || name == OSSL_PKEY_PARAM_PUB_KEY) {
        return give(key.public_key);
    }
    return name == OSSL_PKEY_PARAM_PRIV_KEY ? give(key.secret_key) : 1;
}

int read_properties(void* source, OSSL_PARAM* list) {
    const Key& key = Key::at(source);
    return key.algorithm->core.guarded([&] {
        for (; list != nullptr && list->key != nullptr; ++list) {
            if (read_property(key, list) != 1) return 0;
        }
        return 1;
    });
}

const OSSL_PARAM* writable_properties(void* /*provider*/) {
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, nullptr, 0), OSSL_PARAM_END};
    return list;
}

// This is how a TLS server takes in the client's share.
int write_properties(void* target, const OSSL_PARAM* list) {
    if (OSSL_PARAM_locate_const(list, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) == nullptr) return 1;
    Key& key = Key::at(target);
    return key.algorithm->core.guarded(
        [&] { return assign(key, bytes_named(list, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY), {}); });
}

struct Generation {
    const Algorithm* algorithm;
    int selection;
};

const OSSL_PARAM* generation_options(void* /*generation*/, void* /*provider*/) {
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, nullptr, 0), OSSL_PARAM_END};
    return list;
}

// TLS names the group again, and needs that to succeed.
int set_generation_options(void* generation, const OSSL_PARAM* list) {
    const OSSL_PARAM* group = OSSL_PARAM_locate_const(list, OSSL_PKEY_PARAM_GROUP_NAME);
    const char* name = nullptr;
    return group == nullptr ||
           (OSSL_PARAM_get_utf8_string_ptr(group, &name) == 1 &&
            strcasecmp(name, static_cast<Generation*>(generation)->algorithm->name.c_str()) == 0);
}

void* generate(void* context, OSSL_CALLBACK* /*progress*/, void* /*argument*/) {
    const Generation& generation = *static_cast<Generation*>(context);
    const Algorithm* const algorithm = generation.algorithm;
    return algorithm->core.guarded([&] {
        const bool wants_keys = (generation.selection & (public_part | secret_part)) != 0;
        return new Key{wants_keys ? algorithm->generate_key() : Key{algorithm}};
    });
}

void end_generation(void* generation) { delete static_cast<Generation*>(generation); }

// OpenSSL does not tell these two functions which algorithm it wants, so each has its own pair.
struct Constructors {
    OSSL_FUNC_keymgmt_new_fn* new_key;
    OSSL_FUNC_keymgmt_gen_init_fn* begin_generation;
};

[[gnu::noinline]] void* new_key(void* provider, std::size_t index) {
    return new (std::nothrow) Key{Provider::at(provider).algorithms[index]};
}

[[gnu::noinline]] void* begin_generation(void* provider, int selection, std::size_t index) {
    return new (std::nothrow) Generation{Provider::at(provider).algorithms[index], selection};
}

template <std::size_t index>
void* new_key_of(void* provider) {
    return new_key(provider, index);
}

template <std::size_t index>
void* begin_generation_of(void* provider, int selection, const OSSL_PARAM* /*options*/) {
    return begin_generation(provider, selection, index);
}

template <std::size_t... index>
constexpr std::array<Constructors, sizeof...(index)> constructors(std::index_sequence<index...>) {
    return {{{new_key_of<index>, begin_generation_of<index>}...}};
}

std::vector<OSSL_DISPATCH> table_with(const Constructors& own) {
    return {
        dispatch_row(OSSL_FUNC_KEYMGMT_NEW, own.new_key),
        dispatch_row(OSSL_FUNC_KEYMGMT_GEN_INIT, own.begin_generation),
        dispatch_row<OSSL_FUNC_keymgmt_gen_settable_params_fn>(
            OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS, generation_options),
        dispatch_row<OSSL_FUNC_keymgmt_gen_set_params_fn>(OSSL_FUNC_KEYMGMT_GEN_SET_PARAMS,
                                                          set_generation_options),
        dispatch_row<OSSL_FUNC_keymgmt_gen_fn>(OSSL_FUNC_KEYMGMT_GEN, generate),
        dispatch_row<OSSL_FUNC_keymgmt_gen_cleanup_fn>(OSSL_FUNC_KEYMGMT_GEN_CLEANUP,
                                                       end_generation),
        dispatch_row<OSSL_FUNC_keymgmt_free_fn>(OSSL_FUNC_KEYMGMT_FREE, free_key),
        dispatch_row<OSSL_FUNC_keymgmt_dup_fn>(OSSL_FUNC_KEYMGMT_DUP, copy_key),
        dispatch_row<OSSL_FUNC_keymgmt_load_fn>(OSSL_FUNC_KEYMGMT_LOAD, load_key),
        dispatch_row<OSSL_FUNC_keymgmt_has_fn>(OSSL_FUNC_KEYMGMT_HAS, has_parts),
        dispatch_row<OSSL_FUNC_keymgmt_validate_fn>(OSSL_FUNC_KEYMGMT_VALIDATE, validate_key),
        dispatch_row<OSSL_FUNC_keymgmt_match_fn>(OSSL_FUNC_KEYMGMT_MATCH, match_keys),
        dispatch_row<OSSL_FUNC_keymgmt_import_types_fn>(OSSL_FUNC_KEYMGMT_IMPORT_TYPES, key_parts),
        dispatch_row<OSSL_FUNC_keymgmt_import_fn>(OSSL_FUNC_KEYMGMT_IMPORT, import_key),
        dispatch_row<OSSL_FUNC_keymgmt_export_types_fn>(OSSL_FUNC_KEYMGMT_EXPORT_TYPES, key_parts),
        dispatch_row<OSSL_FUNC_keymgmt_export_fn>(OSSL_FUNC_KEYMGMT_EXPORT, export_key),
        dispatch_row<OSSL_FUNC_keymgmt_gettable_params_fn>(OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS,
                                                           readable_properties),
        dispatch_row<OSSL_FUNC_keymgmt_get_params_fn>(OSSL_FUNC_KEYMGMT_GET_PARAMS,
                                                      read_properties),
        dispatch_row<OSSL_FUNC_keymgmt_settable_params_fn>(OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS,
                                                           writable_properties),
        dispatch_row<OSSL_FUNC_keymgmt_set_params_fn>(OSSL_FUNC_KEYMGMT_SET_PARAMS,
                                                      write_properties),
        last_row};
}

}  // namespace

std::vector<OSSL_DISPATCH> key_management_functions(std::size_t index) {
    static constexpr auto all = constructors(std::make_index_sequence<most_algorithms>{});
    return table_with(all.at(index));
}

}  // namespace ntru::provider
