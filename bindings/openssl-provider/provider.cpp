// provider-base(7): starting, and telling OpenSSL and its TLS what there is.
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <openssl/prov_ssl.h>
#include <strings.h>

#include <cstdio>

#include "algorithm.hpp"
#include "start.hpp"

namespace ntru::provider {
namespace {

OSSL_PARAM text_parameter(const char* key, const char* text) {
    return OSSL_PARAM_construct_utf8_string(key, const_cast<char*>(text), 0);
}

template <typename Number>
OSSL_PARAM number_parameter(const char* key, const Number& number) {
    return {key,
            std::is_signed_v<Number> ? unsigned{OSSL_PARAM_INTEGER}
                                     : unsigned{OSSL_PARAM_UNSIGNED_INTEGER},
            const_cast<Number*>(&number), sizeof number, OSSL_PARAM_UNMODIFIED};
}

constexpr int oldest_tls = TLS1_3_VERSION, no_limit = 0, no_dtls = -1;

bool declare_group(const Group& group, OSSL_CALLBACK* receive, void* receiver) {
    static constexpr unsigned yes = 1;
    const OSSL_PARAM list[] = {
        text_parameter(OSSL_CAPABILITY_TLS_GROUP_NAME, group.name.c_str()),
        text_parameter(OSSL_CAPABILITY_TLS_GROUP_NAME_INTERNAL, group.name.c_str()),
        text_parameter(OSSL_CAPABILITY_TLS_GROUP_ALG, group.name.c_str()),
        number_parameter(OSSL_CAPABILITY_TLS_GROUP_ID, group.code_point),
        number_parameter(OSSL_CAPABILITY_TLS_GROUP_SECURITY_BITS, group.security_bits),
        number_parameter(OSSL_CAPABILITY_TLS_GROUP_IS_KEM, yes),
        number_parameter(OSSL_CAPABILITY_TLS_GROUP_MIN_TLS, oldest_tls),
        number_parameter(OSSL_CAPABILITY_TLS_GROUP_MAX_TLS, no_limit),
        number_parameter(OSSL_CAPABILITY_TLS_GROUP_MIN_DTLS, no_dtls),
        number_parameter(OSSL_CAPABILITY_TLS_GROUP_MAX_DTLS, no_dtls),
        OSSL_PARAM_END};
    return receive(list, receiver) == 1;
}

// OpenSSL 3.2 began to ask for these, and the headers of 3.0 lack their names.
bool declare_certifier(const Certifier& certifier, OSSL_CALLBACK* receive, void* receiver) {
    const OSSL_PARAM list[] = {text_parameter("tls-sigalg-iana-name", certifier.name.c_str()),
                               text_parameter("tls-sigalg-name", certifier.name.c_str()),
                               text_parameter("tls-sigalg-oid", certifier.oid),
                               number_parameter("tls-sigalg-code-point", certifier.code_point),
                               number_parameter("tls-sigalg-sec-bits", certifier.security_bits),
                               number_parameter("tls-min-tls", oldest_tls),
                               number_parameter("tls-max-tls", no_limit),
                               OSSL_PARAM_END};
    return receive(list, receiver) == 1;
}

int declare(void* context, const char* capability, OSSL_CALLBACK* receive, void* receiver) {
    const Provider& provider = Provider::at(context);
    if (strcasecmp(capability, "TLS-GROUP") == 0) {
        return std::ranges::all_of(provider.groups, [&](const auto& group) {
            return declare_group(*group, receive, receiver);
        });
    }
    if (strcasecmp(capability, "TLS-SIGALG") == 0) {
        return std::ranges::all_of(provider.certifiers, [&](const auto& certifier) {
            return declare_certifier(*certifier, receive, receiver);
        });
    }
    return 0;
}

const OSSL_ALGORITHM* offers_for(void* context, int operation, int* no_cache) {
    *no_cache = 0;
    if (operation < 0 || operation > OSSL_OP__HIGHEST) return nullptr;
    return Provider::at(context).offers[operation].data();
}

const OSSL_PARAM* fact_names(void* /*context*/) {
    static const OSSL_PARAM list[] = {OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, nullptr, 0),
                                      OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, nullptr, 0),
                                      OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, nullptr, 0),
                                      OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, nullptr),
                                      OSSL_PARAM_END};
    return list;
}

int give_facts(void* /*context*/, OSSL_PARAM* list) {
    const auto give = [&](const char* key, auto set, auto value) {
        OSSL_PARAM* wanted = OSSL_PARAM_locate(list, key);
        return wanted == nullptr || set(wanted, value) == 1;
    };
    return give(OSSL_PROV_PARAM_NAME, OSSL_PARAM_set_utf8_ptr, "ntru (unaudited)") &&
           give(OSSL_PROV_PARAM_VERSION, OSSL_PARAM_set_utf8_ptr, NTRU_VERSION) &&
           give(OSSL_PROV_PARAM_BUILDINFO, OSSL_PARAM_set_utf8_ptr, NTRU_VERSION) &&
           give(OSSL_PROV_PARAM_STATUS, OSSL_PARAM_set_int, 1);
}

const OSSL_ITEM* reason_names(void* /*context*/) {
    static const OSSL_ITEM list[] = {{Core::error_reason, const_cast<char*>("refused")},
                                     {0, nullptr}};
    return list;
}

void stop(void* context) { delete static_cast<Provider*>(context); }

void offer(Provider& provider, int operation, const char* names, const OSSL_DISPATCH* functions,
           const char* properties = "provider=ntru") {
    provider.offers[operation].push_back({names, properties, functions, nullptr});
}

void offer_keys(Provider& provider, const Algorithm& algorithm, const char* names) {
    provider.key_managers.push_back(key_management_functions(provider.algorithms.size()));
    provider.algorithms.push_back(&algorithm);
    offer(provider, OSSL_OP_KEYMGMT, names, provider.key_managers.back().data());
}

// Nothing here may hash or encrypt. The library takes those from OpenSSL's default context, whose
// configuration may be what is loading us.
void fill(Provider& provider, const std::vector<ParameterSet>& more_sets) {
    provider.groups = make_groups(provider.core, more_sets);
    for (const auto& group : provider.groups) {
        offer_keys(provider, *group, group->name.c_str());
        offer(provider, OSSL_OP_KEM, group->name.c_str(), key_exchange_functions());
    }
    provider.certifiers = make_certifiers(provider.core);
    for (const auto& certifier : provider.certifiers) {
        const char* const names = certifier->names.c_str();
        provider.core.add_signature_oid(certifier->oid, certifier->name.c_str());
        offer_keys(provider, *certifier, names);
        offer(provider, OSSL_OP_SIGNATURE, names, signature_functions());
        for (const Coder& coder : key_coders()) {
            offer(provider, coder.operation, names, coder.functions, coder.properties);
        }
    }
    for (auto& offers : provider.offers) offers.emplace_back();
}

}  // namespace

int start(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
          void** context, const std::vector<ParameterSet>& more_sets) noexcept try {
    static const OSSL_DISPATCH table[] = {
        dispatch_row<OSSL_FUNC_provider_teardown_fn>(OSSL_FUNC_PROVIDER_TEARDOWN, stop),
        dispatch_row<OSSL_FUNC_provider_gettable_params_fn>(OSSL_FUNC_PROVIDER_GETTABLE_PARAMS,
                                                            fact_names),
        dispatch_row<OSSL_FUNC_provider_get_params_fn>(OSSL_FUNC_PROVIDER_GET_PARAMS, give_facts),
        dispatch_row<OSSL_FUNC_provider_query_operation_fn>(OSSL_FUNC_PROVIDER_QUERY_OPERATION,
                                                            offers_for),
        dispatch_row<OSSL_FUNC_provider_get_reason_strings_fn>(
            OSSL_FUNC_PROVIDER_GET_REASON_STRINGS, reason_names),
        dispatch_row<OSSL_FUNC_provider_get_capabilities_fn>(OSSL_FUNC_PROVIDER_GET_CAPABILITIES,
                                                             declare),
        last_row};
    auto provider = std::make_unique<Provider>(Provider{Core{handle, in}});
    fill(*provider, more_sets);
    *out = table;
    *context = provider.release();
    return 1;
} catch (const std::exception& error) {
    // Most programs drop the errors of OpenSSL's configuration, and would go on in silence.
    std::fprintf(stderr, "ntru provider: %s\n", error.what());
    return 0;
}

}  // namespace ntru::provider
