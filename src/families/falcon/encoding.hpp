// Falcon's keys and signatures as bytes (specification, 3.11). Each has exactly one encoding in
// each form. Bits run from the top of each byte.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "families/falcon/rules.hpp"
#include "ntru/signature_scheme.hpp"

namespace ntru::falcon_encoding {

/// The n coefficients of a polynomial.
using Integers = std::span<const std::int16_t>;
using MutableIntegers = std::span<std::int16_t>;

inline constexpr std::size_t nonce_size = 40;

/// The coefficients are in 0...q - 1.
Bytes encode_public_key(const FalconValues& values, Integers h);
bool decode_public_key(const FalconValues& values, MutableIntegers h, ByteView key);

void encode_secret_key(const FalconValues& values, MutableByteView key, Integers f, Integers g,
                       Integers big_f);

/// In constant time. Returns zero if the key is well formed.
std::uint32_t decode_secret_key(const FalconValues& values, MutableIntegers f, MutableIntegers g,
                                MutableIntegers big_f, ByteView key);

/// Nothing if s2 does not fit the form.
std::optional<Bytes> encode_signature(const FalconValues& values, ByteView nonce, Integers s2,
                                      SignatureForm form);

/// Takes any bytes, and accepts either form.
bool decode_signature(const FalconValues& values, MutableIntegers s2, ByteView signature);

// These three need a well-formed signature.
inline ByteView nonce_of(ByteView signature) { return signature.subspan(1, nonce_size); }
Bytes in_form(const FalconValues& values, ByteView signature, SignatureForm form);
Bytes join_signed_message(const FalconValues& values, ByteView signature, ByteView message);

std::optional<SignatureScheme::Parts> split_signed_message(const FalconValues& values,
                                                           ByteView signed_message);
std::optional<std::string> why_malformed(const FalconValues& values, ByteView signature);

}  // namespace ntru::falcon_encoding
