// Hex and base64 in constant time. The usual libraries index tables by the digits, which are secret
// here. Where the digits stand among other characters is layout, and is public.
#pragma once

#include <optional>
#include <string>

#include "ntru/bytes.hpp"

namespace ntru {

enum class LetterCase { lower, upper };

SecretBytes hex_digits(ByteView bytes, LetterCase letters);

/// With padding, on one line.
SecretBytes base64_digits(ByteView bytes);

/// Whether there is nothing but hex digits and white space, after an optional 0x. It reveals no
/// more than that.
bool is_hex_text(ByteView text);

/// These skip white space, and give nothing if the digits do not make whole bytes.
std::optional<SecretBytes> decode_hex(ByteView text);
std::optional<SecretBytes> decode_base64(ByteView text);

/// The text with 'A' for every base64 digit: what a parser may look at.
std::string base64_layout(ByteView text);

}  // namespace ntru
