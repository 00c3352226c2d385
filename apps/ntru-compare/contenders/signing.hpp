// Whatever takes part in a race of signatures.
#pragma once

#include <functional>

#include "ntru/signer.hpp"

namespace ntru::app {

/// Detached signatures, from bytes to bytes.
class SigningScheme {
public:
    virtual ~SigningScheme() = default;

    virtual Sizes sizes() const = 0;
    virtual void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                               RandomSource& random) const = 0;

    /// Only our own engines heed the form. Empty if the key is refused.
    virtual Bytes sign(ByteView secret_key, ByteView message, SignatureForm form,
                       RandomSource& random) const = 0;
    virtual bool verify(ByteView public_key, ByteView message, ByteView signature) const = 0;

    /// Signs with the key's share of the work done. Empty where there is no such shortcut.
    using Prepared = std::function<Bytes(ByteView message, RandomSource&)>;
    virtual Prepared prepare(ByteView /*secret_key*/) const { return {}; }
};

}  // namespace ntru::app
