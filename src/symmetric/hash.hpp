// Hashes of a message that comes in parts: sha3_256(out, {a, b}) hashes a ‖ b.
#pragma once

#include <initializer_list>

#include "ntru/bytes.hpp"

namespace ntru {

using MessageParts = std::initializer_list<ByteView>;

/// The first `out.size()` ≤ 64 bytes of SHA-512.
void sha512(MutableByteView out, MessageParts message);

/// `out` has 20 bytes. Only for old sets that need no collision resistance.
void sha1(MutableByteView out, MessageParts message);

// Here `out` has 32 bytes.
void sha256(MutableByteView out, MessageParts message);
void hmac_sha256(MutableByteView out, ByteView key, ByteView message);
void sha3_256(MutableByteView out, MessageParts message);

void shake128(MutableByteView out, MessageParts message);
void shake256(MutableByteView out, MessageParts message);

}  // namespace ntru
