// TLS 1.3 handshakes over loopback TCP, on OpenSSL with our provider built in.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ntru/parameters.hpp"

namespace ntru::app {

/// The names are OpenSSL's.
struct Credential {
    std::string name;
    std::string key_type, curve;
    std::string signature_scheme;
};

struct Handshake {
    double microseconds = 0;
    std::uint64_t client_sent = 0, server_sent = 0, certificate = 0;
};

class TlsBench {
public:
    /// `own_sets` become groups beside the built-in ones. One bench may live at a time.
    explicit TlsBench(const std::vector<ParameterSet>& own_sets);
    ~TlsBench();

    /// Whether this OpenSSL lets a provider sign handshakes.
    static bool takes_our_signatures();

    /// Each call of the result connects and does one whole handshake. It needs the bench.
    std::function<Handshake()> prepare(const std::string& group, const Credential& credential);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ntru::app
