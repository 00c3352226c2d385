// What the provider offers, and its keys.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core.hpp"
#include "ntru/signer.hpp"

namespace ntru::provider {

class Algorithm;

/// Either part is empty if the key lacks it. A secret key always comes with its public key.
struct Key {
    const Algorithm* algorithm;
    Bytes public_key{};
    SecretBytes secret_key{};
    std::optional<PreparedSigningKey> signing{};  // A signature scheme's secret key, ready for use.

    static Key& at(void* pointer) { return *static_cast<Key*>(pointer); }
};

/// A type of key. In OpenSSL it has the name of its one operation.
class Algorithm {
public:
    virtual ~Algorithm() = default;

    virtual Key generate_key() const = 0;

    /// Throws unless the parts are well formed and belong together. Either may be empty; the public
    /// one only where the secret one determines it.
    virtual Key import_key(ByteView public_key, ByteView secret_key) const = 0;

    /// Of a ciphertext or a signature.
    virtual std::size_t most_output_bytes() const = 0;

    const Core& core;
    const std::string name;
    const unsigned code_point;
    const unsigned security_bits;

protected:
    Algorithm(const Core& loader, std::string its_name, unsigned point, unsigned bits)
        : core(loader), name(std::move(its_name)), code_point(point), security_bits(bits) {}

    Key key_of(const PublicKey& public_key, ByteView secret_key) const {
        return {this,
                {public_key.bytes().begin(), public_key.bytes().end()},
                {secret_key.begin(), secret_key.end()}};
    }

    [[noreturn]] void refuse_mismatch() const {
        throw Error("the secret key of " + name + " is damaged, or not that of its public key");
    }
};

/// Built on first use, since every program that uses OpenSSL may load us.
template <typename T>
class Lazy {
public:
    template <typename Make>
    const T& get(Make make) const {
        const std::lock_guard lock{mutex_};
        return value_ ? *value_ : value_.emplace(make());
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<T> value_;
};

/// The strength that a set declares: its NIST level's if it is published, or else our estimate.
unsigned security_bits_of(const ParameterSet& set);

/// A KEM as a TLS group, alone or after X25519.
class Group final : public Algorithm {
public:
    Group(const Core& loader, const ParameterSet& set, unsigned point, unsigned bits, bool hybrid);

    const Kem& kem() const;

    Key generate_key() const override;
    Key import_key(ByteView public_key, ByteView secret_key) const override;
    std::size_t most_output_bytes() const override { return kem().set().sizes().ciphertext; }

private:
    ParameterSet set_;
    bool hybrid_;
    Lazy<Kem> kem_;
};

/// A signature scheme for certificates and TLS.
class Certifier final : public Algorithm {
public:
    Certifier(const Core& loader, const ParameterSet& its_set, unsigned point, const char* its_oid);

    const Signer& signer() const;

    Key generate_key() const override;
    Key import_key(ByteView public_key, ByteView secret_key) const override;
    std::size_t most_output_bytes() const override { return set.sizes().longest_signature; }

    static const Certifier& of(const Key& key) {
        return static_cast<const Certifier&>(*key.algorithm);
    }

    const ParameterSet set;
    const char* const oid;
    const std::string names;  // "NAME:OID"
    const Bytes identifier;   // X.509's AlgorithmIdentifier, in DER.

private:
    Lazy<Signer> signer_;
};

/// Whether a built-in set has the identifiers to be one.
bool certifies(const ParameterSet& set);
std::vector<std::unique_ptr<Certifier>> make_certifiers(const Core& core);

/// The built-in groups, those of the configuration, and those of `more_sets`.
std::vector<std::unique_ptr<Group>> make_groups(const Core& core,
                                                const std::vector<ParameterSet>& more_sets);

/// Each key, ciphertext and secret is X25519's followed by the KEM's.
Kem hybrid_with_x25519(const Kem& kem);

/// What OpenSSL holds as the provider's context.
struct Provider {
    Core core;
    std::vector<std::unique_ptr<Group>> groups{};
    std::vector<std::unique_ptr<Certifier>> certifiers{};
    std::vector<const Algorithm*> algorithms{};

    std::vector<std::vector<OSSL_DISPATCH>> key_managers{};

    /// By OpenSSL's number for the operation.
    std::vector<OSSL_ALGORITHM> offers[OSSL_OP__HIGHEST + 1]{};

    static Provider& at(void* pointer) { return *static_cast<Provider*>(pointer); }
};

/// Two groups for each even code point that we use, and the signature schemes.
inline constexpr std::size_t most_algorithms = 0xff00 - 0xfe40 + 2;

/// For `Provider::algorithms[index]`.
std::vector<OSSL_DISPATCH> key_management_functions(std::size_t index);
const OSSL_DISPATCH* key_exchange_functions();
const OSSL_DISPATCH* signature_functions();

/// A way to write or read a certifier's keys. The properties say which.
struct Coder {
    int operation;
    const char* properties;
    const OSSL_DISPATCH* functions;
};
std::vector<Coder> key_coders();

/// Copies a result to a caller's buffer, whose capacity is in `size` at first.
inline void deliver(ByteView result, unsigned char* out, std::size_t& size) {
    if (size < result.size()) {
        throw Error("the buffer has " + std::to_string(size) + " bytes\n  give one of " +
                    std::to_string(result.size()));
    }
    std::ranges::copy(result, out);
    size = result.size();
}

}  // namespace ntru::provider
