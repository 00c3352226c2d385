#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "ntru/bytes.hpp"
#include "ntru/random.hpp"
#include "ntru/sizes.hpp"

namespace ntru {

/// A KEM from bytes to bytes: what an engine implements. `Kem` checks every length before it calls
/// one, and may call it from several threads at once. Outputs come first, and overlap no input.
class Scheme {
public:
    virtual ~Scheme() = default;

    virtual Sizes sizes() const = 0;
    virtual void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                               RandomSource& random) const = 0;
    virtual void encapsulate(MutableByteView ciphertext, MutableByteView secret,
                             ByteView public_key, RandomSource& random) const = 0;
    virtual void decapsulate(MutableByteView secret, ByteView ciphertext,
                             ByteView secret_key) const = 0;

    /// The public key, where the secret key determines it. By default it does not.
    virtual std::optional<Bytes> public_key_of(ByteView secret_key) const;

    /// Whether the redundant parts of a secret key, such as inverses and hashes, match the rest.
    /// By default there are none.
    virtual bool is_consistent(ByteView secret_key) const;

    /// A scheme may also encrypt messages of up to this many bytes. By default it is 0, and the
    /// next two are never called.
    virtual std::size_t max_message_size() const;
    virtual void encrypt_message(MutableByteView ciphertext, ByteView message, ByteView public_key,
                                 RandomSource& random) const;
    virtual std::optional<SecretBytes> decrypt_message(ByteView ciphertext,
                                                       ByteView secret_key) const;

    // The rest are shortcuts that give the same bytes as the plain calls, and default to them.

    struct KeyPairBuffers {
        MutableByteView public_key;
        MutableByteView secret_key;
    };
    virtual void generate_key_batch(std::span<const KeyPairBuffers> keys,
                                    RandomSource& random) const;

    /// An operation with its key's share of the work done. It keeps what it needs of the key, and
    /// is valid while the scheme lives.
    using Encapsulator =
        std::function<void(MutableByteView ciphertext, MutableByteView secret, RandomSource&)>;
    using Decapsulator = std::function<void(MutableByteView secret, ByteView ciphertext)>;
    virtual Encapsulator prepare_public_key(ByteView public_key) const;
    virtual Decapsulator prepare_secret_key(ByteView secret_key) const;

    /// Why these bytes are no public key of the scheme, as the text of an `Error`. By default any
    /// bytes may be one.
    virtual std::optional<std::string> why_unsound(ByteView public_key) const;
};

}  // namespace ntru
