// Keys, ciphertexts and signatures as files. No branch or index depends on a secret in one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ntru/keys.hpp"
#include "ntru/output.hpp"

namespace ntru {

enum class Format {
    pem,  ///< Names its content and its set.
    raw,  ///< The standard bytes alone.
    hex,  ///< The same as one line of text.
};

/// What a file holds, for code that handles any content. Otherwise use `load` and `output_of`.
struct KeyFile {
    Content content;
    ParameterSet set;
    SecretBytes bytes;

    /// Reads any format; "-" is standard input. Throws if the file is not of the `content` and
    /// `set` that are given, or is a built-in family's key that is degenerate or whose parts do not
    /// match. Raw and hex files need the set, and the content too unless their length tells it.
    static KeyFile read(const std::string& path, std::optional<Content> content = {},
                        const std::optional<ParameterSet>& set = {});

    /// The same from memory. Messages call the data `origin`.
    static KeyFile parse(ByteView data, std::string_view origin,
                         std::optional<Content> content = {},
                         const std::optional<ParameterSet>& set = {});

    /// What to tell the user if a sound key seems to come from incompatible software.
    std::optional<std::string> warning() const;

    /// The file's bytes, for `write_outputs`.
    Output output(std::string path, Format format = Format::pem) const;
};

/// For example `load<PublicKey>("alice.pub")`. See `KeyFile::read`.
template <typename Key>
Key load(const std::string& path, const std::optional<ParameterSet>& set = {}) {
    const KeyFile file = KeyFile::read(path, Key::kind, set);
    return Key{file.set, file.bytes};
}

template <Content content>
Output output_of(const Encoded<content>& key, const std::string& path,
                 Format format = Format::pem) {
    return KeyFile{content, key.set(), {key.bytes().begin(), key.bytes().end()}}.output(path,
                                                                                        format);
}

/// Hex digits of either case, with any white space, perhaps after a byte-order mark or 0x. Nothing
/// if the text is anything else.
std::optional<SecretBytes> from_hex(std::string_view text);

}  // namespace ntru
