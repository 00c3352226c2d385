// Whether the bytes of a file are what they should be, and if not, what they may be instead.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ntru/key_files.hpp"

namespace ntru {

std::vector<Content> contents_of_size(std::size_t size, const ParameterSet& set);

/// Throws, and names what has that length.
[[noreturn]] void refuse_length(std::size_t size, std::optional<Content> content,
                                const ParameterSet& set);

/// Throws unless the length tells one content, or fits the one given. It does not need the set's
/// proof.
KeyFile of_right_length(SecretBytes bytes, std::optional<Content> content, const ParameterSet& set);

/// The part of `why_unsound` that needs no engine, and so no proof.
void refuse_degenerate(const KeyFile& file);

/// An error's text if a built-in family's key is damaged, and otherwise nothing.
std::optional<std::string> why_unsound(const KeyFile& file);

}  // namespace ntru
