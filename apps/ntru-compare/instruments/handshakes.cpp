#include "ntru-compare/instruments/handshakes.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/provider.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <unistd.h>

#include <chrono>
#include <cstring>
#include <map>

#include "openssl-provider/owned.hpp"
#include "openssl-provider/start.hpp"

namespace ntru::app {
namespace {

using provider::Owned;
using PrivateKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using Certificate = Owned<X509, X509_free>;
using Endpoint = std::shared_ptr<SSL_CTX>;

void require_tls(bool succeeded, const std::string& action) {
    if (succeeded) return;
    const char* const reason = ERR_reason_error_string(ERR_get_error());
    throw Error("OpenSSL could not " + action +
                (reason != nullptr ? ": " + std::string{reason} : ""));
}

void require_socket(int status) {
    if (status < 0) throw Error(std::string{"loopback TCP does not work: "} + std::strerror(errno));
}

struct Socket {
    explicit Socket(int descriptor) : number(descriptor) { require_socket(number); }
    Socket(const Socket&) = delete;
    ~Socket() { close(number); }

    const int number;
};

// OpenSSL passes no argument of ours to a provider's entry point.
std::vector<ParameterSet> sets_for_provider;

int start_provider(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in,
                   const OSSL_DISPATCH** out, void** context) {
    return provider::start(handle, in, out, context, sets_for_provider);
}

/// A root, and the server's certificate that it signed, both with keys of one kind.
class Chain {
public:
    Chain(OSSL_LIB_CTX* library, const Credential& credential)
        : root_key(generate(library, credential)),
          key(generate(library, credential)),
          root(issue(library, "root", root_key)),
          certificate(issue(library, "server", key)) {}

    const PrivateKey root_key, key;
    const Certificate root, certificate;

private:
    static PrivateKey generate(OSSL_LIB_CTX* library, const Credential& credential) {
        const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context{
            EVP_PKEY_CTX_new_from_name(library, credential.key_type.c_str(), nullptr)};
        EVP_PKEY* made = nullptr;
        require_tls(
            context && EVP_PKEY_keygen_init(context.get()) == 1 &&
                (credential.curve.empty() ||
                 EVP_PKEY_CTX_set_group_name(context.get(), credential.curve.c_str()) == 1) &&
                EVP_PKEY_generate(context.get(), &made) == 1,
            "make a key of " + credential.name);
        return PrivateKey{made};
    }

    static bool add_name(X509_NAME* name, std::string_view text) {
        return X509_NAME_add_entry_by_NID(name, NID_commonName, MBSTRING_ASC,
                                          reinterpret_cast<const unsigned char*>(text.data()),
                                          static_cast<int>(text.size()), -1, 0) == 1;
    }

    // Version 1 has no extensions, so its size is the algorithm's and little else.
    Certificate issue(OSSL_LIB_CTX* library, const char* subject, const PrivateKey& owner) const {
        Certificate made{X509_new_ex(library, nullptr)};
        X509* const x = made.get();
        require_tls(
            made && ASN1_INTEGER_set(X509_get_serialNumber(x), &owner == &key ? 2 : 1) == 1 &&
                add_name(X509_get_subject_name(x), subject) &&
                add_name(X509_get_issuer_name(x), "root") &&
                X509_gmtime_adj(X509_getm_notBefore(x), -3600) != nullptr &&
                X509_gmtime_adj(X509_getm_notAfter(x), 365L * 86400) != nullptr &&
                X509_set_pubkey(x, owner.get()) == 1 && X509_sign(x, root_key.get(), nullptr) > 0,
            "make a certificate");
        return made;
    }
};

Endpoint endpoint(OSSL_LIB_CTX* library, const std::string& group, const Credential& credential) {
    Endpoint end{SSL_CTX_new_ex(library, nullptr, TLS_method()), SSL_CTX_free};
    SSL_CTX* const tls = end.get();
    require_tls(end && SSL_CTX_set_min_proto_version(tls, TLS1_3_VERSION) == 1 &&
                    SSL_CTX_set_ciphersuites(tls, "TLS_AES_256_GCM_SHA384") == 1 &&
                    SSL_CTX_set_num_tickets(tls, 0) == 1 &&
                    SSL_CTX_set1_groups_list(tls, group.c_str()) == 1 &&
                    SSL_CTX_set1_sigalgs_list(tls, credential.signature_scheme.c_str()) == 1,
                "set up " + group + " with " + credential.name);
    SSL_CTX_set_security_level(tls, 1);  // So that a user's set from 80 bits up can run.
    return end;
}

// The socket never blocks, since one thread runs both sides. It ends with a reset, which leaves
// no port waiting.
Owned<SSL, SSL_free> session_on(const Socket& socket, const Endpoint& end) {
    const int yes = 1;
    const linger at_once{1, 0};
    require_socket(setsockopt(socket.number, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes));
    require_socket(setsockopt(socket.number, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once));
    require_socket(fcntl(socket.number, F_SETFL, O_NONBLOCK));
    Owned<SSL, SSL_free> session{SSL_new(end.get())};
    require_tls(session && SSL_set_fd(session.get(), socket.number) == 1, "start a session");
    return session;
}

bool is_done(SSL* session, int status) {
    const int error = SSL_get_error(session, status);
    require_tls(status == 1 || error == SSL_ERROR_WANT_READ || error == SSL_ERROR_WANT_WRITE,
                "finish a handshake");
    return status == 1;
}

}  // namespace

struct TlsBench::State {
    using Loaded = Owned<OSSL_PROVIDER, OSSL_PROVIDER_unload>;

    Owned<OSSL_LIB_CTX, OSSL_LIB_CTX_free> library{OSSL_LIB_CTX_new()};
    Loaded theirs{}, ours{};
    std::map<std::string, Chain> chains{};
    Socket listener{socket(AF_INET, SOCK_STREAM, 0)};
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};

    sockaddr* place() { return reinterpret_cast<sockaddr*>(&address); }

    Handshake shake(const Endpoint& client_end, const Endpoint& server_end) {
        using Clock = std::chrono::steady_clock;
        const auto start = Clock::now();
        const Socket near{socket(AF_INET, SOCK_STREAM, 0)};
        require_socket(connect(near.number, place(), sizeof address));
        const Socket far{accept(listener.number, nullptr, nullptr)};
        const auto client = session_on(near, client_end), server = session_on(far, server_end);
        for (bool done = false; !done;) {
            done = is_done(client.get(), SSL_connect(client.get()));
            done = is_done(server.get(), SSL_accept(server.get())) && done;
            require_tls(Clock::now() - start < std::chrono::minutes{5},
                        "finish a handshake in time");
        }
        return {std::chrono::duration<double, std::micro>(Clock::now() - start).count(),
                BIO_number_written(SSL_get_wbio(client.get())),
                BIO_number_written(SSL_get_wbio(server.get()))};
    }
};

TlsBench::TlsBench(const std::vector<ParameterSet>& own_sets) : state_(std::make_unique<State>()) {
    sets_for_provider = own_sets;
    OSSL_LIB_CTX* const library = state_->library.get();
    require_tls(
        library != nullptr && OSSL_PROVIDER_add_builtin(library, "ntru", start_provider) == 1,
        "start");
    state_->theirs.reset(OSSL_PROVIDER_load(library, "default"));
    state_->ours.reset(OSSL_PROVIDER_load(library, "ntru"));
    require_tls(state_->theirs && state_->ours, "load its providers");

    socklen_t size = sizeof state_->address;
    require_socket(bind(state_->listener.number, state_->place(), size));
    require_socket(listen(state_->listener.number, 1));
    require_socket(getsockname(state_->listener.number, state_->place(), &size));
}

TlsBench::~TlsBench() = default;

bool TlsBench::takes_our_signatures() {
    return OPENSSL_version_major() > 3 || OPENSSL_version_minor() >= 2;
}

std::function<Handshake()> TlsBench::prepare(const std::string& group,
                                             const Credential& credential) {
    OSSL_LIB_CTX* const library = state_->library.get();
    const Chain& chain =
        state_->chains.try_emplace(credential.name, library, credential).first->second;
    const Endpoint client = endpoint(library, group, credential);
    const Endpoint server = endpoint(library, group, credential);
    SSL_CTX_set_verify(client.get(), SSL_VERIFY_PEER, nullptr);
    require_tls(X509_STORE_add_cert(SSL_CTX_get_cert_store(client.get()), chain.root.get()) == 1 &&
                    SSL_CTX_use_certificate(server.get(), chain.certificate.get()) == 1 &&
                    SSL_CTX_use_PrivateKey(server.get(), chain.key.get()) == 1,
                "use a certificate of " + credential.name);
    return [=, state = state_.get(), size = i2d_X509(chain.certificate.get(), nullptr)] {
        Handshake result = state->shake(client, server);
        result.certificate = size;
        return result;
    };
}

}  // namespace ntru::app
