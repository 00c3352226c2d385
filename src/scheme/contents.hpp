// What the library knows about each kind of Content.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "ntru/keys.hpp"

namespace ntru {

struct ContentTraits {
    Content content;
    std::string_view name;
    std::size_t Sizes::*size;
    bool secret;
};

/// In the order of the enumeration.
inline constexpr std::array contents{
    ContentTraits{Content::public_key, "public key", &Sizes::public_key, false},
    ContentTraits{Content::secret_key, "secret key", &Sizes::secret_key, true},
    ContentTraits{Content::ciphertext, "ciphertext", &Sizes::ciphertext, false},
    ContentTraits{Content::shared_secret, "shared secret", &Sizes::shared_secret, true},
    ContentTraits{Content::signature, "signature", &Sizes::longest_signature, false},
};

constexpr const ContentTraits& traits_of(Content content) {
    return contents.at(static_cast<std::size_t>(content));
}

/// For a signature, the most. 0 if the set has no such content.
inline std::size_t size_of(Content content, const ParameterSet& set) {
    return set.sizes().*traits_of(content).size;
}

/// Whether the content can have this length.
inline bool fits(std::size_t size, Content content, const ParameterSet& set) {
    const std::size_t most = size_of(content, set);
    if (content == Content::signature) return size > 0 && size <= most;
    return size == most && (most > 0 || !set.signs());
}

/// Returns the size, or throws if it does not fit.
std::size_t require_length(std::size_t size, Content content, const ParameterSet& set);

[[noreturn]] void refuse_missing_content(Content content, const ParameterSet& set);
[[noreturn]] void refuse_other_set(Content content, const ParameterSet& found,
                                   const ParameterSet& wanted);

/// Throws unless the input belongs to the set.
template <Content content>
ByteView bytes_for(const ParameterSet& set, const Encoded<content>& input) {
    if (input.set() != set) refuse_other_set(content, input.set(), set);
    return input.bytes();
}

}  // namespace ntru
