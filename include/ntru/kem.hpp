#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ntru/back_end.hpp"
#include "ntru/keys.hpp"
#include "ntru/parameters.hpp"
#include "ntru/random.hpp"
#include "ntru/scheme.hpp"
#include "ntru/strategy.hpp"

namespace ntru {

enum class Engine {
    fast,       ///< Constant time, on vector code.
    reference,  ///< Readable, on NTL. Not constant time.
    automatic,  ///< `fast` where it covers the set, and otherwise `reference`.
    custom,     ///< What a Kem reports when it runs a Scheme of your own.
};

/// "fast", "ntl", "auto" or "custom", as the programs spell them.
std::string_view name_of(Engine engine);

/// Why the fast engine cannot run a set, or nothing if it can.
std::optional<std::string> why_not_fast(const ParameterSet& set);

class PreparedPublicKey;
class PreparedSecretKey;

/// A key encapsulation mechanism. Immutable, cheap to copy and safe to share between threads.
/// Every call throws `Error` if a key or ciphertext belongs to another set. Calls without a
/// `RandomSource` use the operating system's.
class Kem {
public:
    /// Throws if the engine cannot run the set: variable-time code never runs unasked.
    explicit Kem(const ParameterSet& set, Engine engine = Engine::fast);

    /// The fast engine, on one back end. Throws unless that is available.
    Kem(const ParameterSet& set, BackEnd back_end);

    /// The reference engine, multiplying in one way. Throws if that does not apply to the ring.
    Kem(const ParameterSet& set, Strategy strategy);

    /// A scheme of your own. Its set is "custom IDENTITY", which equals no built-in family's. Put
    /// all that decides its bytes in the identity, on one line: "my-variant n=701 q=8192".
    Kem(std::string_view identity, std::shared_ptr<const Scheme> scheme);

    const ParameterSet& set() const { return set_; }

    /// The engine that runs: never `automatic`.
    Engine engine() const { return engine_; }

    /// The fast engine's back end, such as "avx2". Empty on other engines.
    std::string_view isa() const { return isa_; }

    /// How the reference engine multiplies. Nothing on other engines.
    std::optional<Strategy> strategy() const { return strategy_; }

    KeyPair generate_keys() const;
    KeyPair generate_keys(RandomSource& random) const;

    /// The keys that `count` calls of `generate_keys` would give, sooner where work can be shared.
    std::vector<KeyPair> generate_key_batch(std::size_t count) const;
    std::vector<KeyPair> generate_key_batch(std::size_t count, RandomSource& random) const;

    Encapsulation encapsulate(const PublicKey& key) const;
    Encapsulation encapsulate(const PublicKey& key, RandomSource& random) const;

    /// A wrong ciphertext is no error: it gives a secret that the sender does not have.
    SharedSecret decapsulate(const SecretKey& key, const Ciphertext& ciphertext) const;

    // The same three on memory of your own, without a copy. Outputs come first, and must overlap no
    // input. Each throws unless every length is the set's, and then leaves no secret in an output.

    void generate_keys_into(MutableByteView public_key, MutableByteView secret_key,
                            RandomSource& random) const;
    void encapsulate_into(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                          RandomSource& random) const;
    void decapsulate_into(MutableByteView secret, ByteView ciphertext, ByteView secret_key) const;

    /// The longest message that the set encrypts directly, as `ntru-ees` does. 0 if it cannot.
    std::size_t max_message_size() const;

    /// Throws if the set cannot, or the message is too long.
    Ciphertext encrypt_message(const PublicKey& key, ByteView message) const;
    Ciphertext encrypt_message(const PublicKey& key, ByteView message, RandomSource& random) const;

    /// Nothing if the ciphertext was altered or is for another key, with no hint of how.
    std::optional<SecretBytes> decrypt_message(const SecretKey& key,
                                               const Ciphertext& ciphertext) const;

    /// Does a key's share of the work once, for many operations with the same results.
    PreparedPublicKey prepare(const PublicKey& key) const;
    PreparedSecretKey prepare(const SecretKey& key) const;

    /// The public key, where the secret key determines it.
    std::optional<PublicKey> public_key_of(const SecretKey& key) const;

    /// Whether the key's stored inverses and hashes match the rest of it.
    bool is_consistent(const SecretKey& key) const;

    /// Why no key generation can have made this key, as of a zero-filled one, or nothing if one may
    /// have. `encapsulate` follows the specifications, and does not ask.
    std::optional<std::string> why_unsound(const PublicKey& key) const;

    // Moving copies, so there is no empty state.
    Kem(const Kem&) = default;
    Kem& operator=(const Kem&) = default;

private:
    Kem(const ParameterSet& set, Engine engine, Strategy strategy, std::optional<BackEnd> back_end);

    ParameterSet set_;
    std::shared_ptr<const Scheme> scheme_;
    Engine engine_;
    std::string_view isa_;
    std::optional<Strategy> strategy_;
};

/// From `Kem::prepare`. Like a Kem it is cheap to copy and safe to share, and it may outlive it.
class PreparedPublicKey {
public:
    Encapsulation encapsulate() const;
    Encapsulation encapsulate(RandomSource& random) const;

    PreparedPublicKey(const PreparedPublicKey&) = default;
    PreparedPublicKey& operator=(const PreparedPublicKey&) = default;

private:
    friend class Kem;
    struct State;
    explicit PreparedPublicKey(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

/// The same for a secret key.
class PreparedSecretKey {
public:
    SharedSecret decapsulate(const Ciphertext& ciphertext) const;

    PreparedSecretKey(const PreparedSecretKey&) = default;
    PreparedSecretKey& operator=(const PreparedSecretKey&) = default;

private:
    friend class Kem;
    struct State;
    explicit PreparedSecretKey(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

}  // namespace ntru
