#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ntru/signer.hpp"

namespace ntru {

/// A signature scheme from bytes to bytes: what an engine implements. `Signer` checks the lengths
/// of keys first, may call from several threads at once, and keeps each object alive while any
/// that came from it lives.
class SignatureScheme {
public:
    /// One operation on a message that comes in pieces. `finish` is called once at most.
    template <typename Result>
    struct Operation {
        virtual ~Operation() = default;
        virtual void update(ByteView piece) = 0;
        virtual Result finish() = 0;
    };
    using Signing = Operation<Bytes>;
    using Verifying = Operation<bool>;

    struct SigningKey {
        virtual ~SigningKey() = default;
        /// Draws all that it needs from `random`, which may then die.
        virtual std::unique_ptr<Signing> start(SignatureForm form, RandomSource& random) const = 0;
    };

    struct VerifyingKey {
        virtual ~VerifyingKey() = default;
        /// The signature is any 1 to `Sizes::longest_signature` bytes, and outlives the operation.
        virtual std::unique_ptr<Verifying> start(ByteView signature) const = 0;
    };

    virtual ~SignatureScheme() = default;

    virtual void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                               RandomSource& random) const = 0;

    /// Null if the key is malformed.
    virtual std::shared_ptr<const SigningKey> load_secret_key(ByteView secret_key) const = 0;
    virtual std::shared_ptr<const VerifyingKey> load_public_key(ByteView public_key) const = 0;

    /// For a secret key that loads. By default it does not determine the public key.
    virtual std::optional<Bytes> public_key_of(ByteView secret_key) const;

    // The defaults of the rest suit signatures that all have `sizes.signature` bytes, and stand
    // before the message in NIST's layout.

    /// For any bytes. The text is an `Error`'s, and begins "it ...".
    virtual std::optional<std::string> why_malformed(ByteView signature, const Sizes& sizes) const;

    /// These two get well-formed signatures.
    virtual Bytes in_form(ByteView signature, SignatureForm form) const;
    virtual Bytes join(ByteView signature, ByteView message) const;

    struct Parts {
        Bytes signature;
        ByteView message;
    };
    /// Nothing if the bytes do not have the layout.
    virtual std::optional<Parts> split(ByteView signed_message, const Sizes& sizes) const;
};

}  // namespace ntru
