#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "ntru/bytes.hpp"
#include "ntru/error.hpp"

namespace ntru {

/// A text file that holds no secret, without its byte-order mark; "-" is standard input. Of UTF-16
/// only ASCII survives. Throws if the file cannot be read or has more than `limit_kib` KiB.
std::string read_text(const std::string& path, std::size_t limit_kib);

/// The first `limit` bytes of any file, or all of a shorter one. No copy is left behind.
SecretBytes read_start(const std::string& path, std::size_t limit);

/// Hands over a file of any size piece by piece, in constant memory; "-" is standard input.
void read_pieces(const std::string& path, const std::function<void(ByteView)>& take);

}  // namespace ntru
