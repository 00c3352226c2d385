#include <fmt/format.h>

#include <algorithm>

#include "catalogue/build_set.hpp"
#include "core/words.hpp"
#include "files/codecs.hpp"
#include "files/input.hpp"
#include "files/key_checks.hpp"
#include "files/pem.hpp"
#include "ntru/key_files.hpp"
#include "ntru/text.hpp"
#include "scheme/contents.hpp"

namespace ntru {
namespace {

struct Expected {
    std::optional<Content> content;
    std::optional<ParameterSet> set;

    std::string_view noun() const {
        return content ? name_of(*content) : "key, ciphertext or signature";
    }
};

std::string label_of(Content content) {
    std::string label = fmt::format("ntru {}", name_of(content));
    for (char& c : label) c = c == ' ' ? c : static_cast<char>(c - 'a' + 'A');
    return label;
}

std::optional<Content> content_of(const PemBlock& block) {
    for (const ContentTraits& traits : contents) {
        if (label_of(traits.content) == block.label) return traits.content;
    }
    return std::nullopt;
}

PemBlock choose_block(ByteView text, const Expected& expected) {
    std::vector<PemBlock> blocks = find_pem_blocks(text);
    const PemBlock first = blocks.front();
    std::erase_if(blocks, [&](const PemBlock& block) {
        return !content_of(block) || (expected.content && content_of(block) != expected.content);
    });
    if (blocks.size() == 1) return blocks.front();
    if (blocks.size() > 1) {
        throw Error(fmt::format("it holds {} PEM blocks that could be the {}\n  keep one to a file",
                                blocks.size(), expected.noun()));
    }
    if (const auto found = content_of(first)) {
        throw Error(fmt::format("it holds a {0}, not a {1}\n  give the file with the {1} here",
                                name_of(*found), expected.noun()));
    }
    throw Error(
        fmt::format("it holds another program's \"{}\"\n  give a {} that ntru wrote, or the "
                    "standard bytes as a raw or hex file",
                    excerpt(first.label), expected.noun()));
}

// The file is a stranger's, and proving its set can take minutes. So that comes last.
KeyFile from_pem(ByteView text, const Expected& expected) {
    const PemBlock block = choose_block(text, expected);
    const Content content = content_of(block).value();
    PemContents pem = read_pem_block(block);
    if (expected.set &&
        pem.parameters.value_or(expected.set->to_string()) == expected.set->to_string()) {
        return of_right_length(std::move(pem.bytes), content, *expected.set);
    }
    if (!pem.parameters) throw Error(ErrorCode::set_not_given, "its Parameters line is missing");
    if (pem.parameters->starts_with(custom_family)) {
        throw Error(
            fmt::format("it belongs to the scheme \"{}\"\n  read it with the program that "
                        "has that scheme",
                        excerpt(*pem.parameters)));
    }
    const Settings settings = Settings::from_line(*pem.parameters, "Parameters");
    const ParameterSet set = build_unproved_set(settings);
    if (expected.set && *expected.set != set) {
        throw Error(
            fmt::format("it holds a {0} of {1}, not of {2}\n  use a {0} made for {3}, or use "
                        "{4} throughout",
                        name_of(content), mention(set), mention(*expected.set),
                        expected.set->name(), set.name()));
    }
    KeyFile file = of_right_length(std::move(pem.bytes), content, expected.set.value_or(set));
    if (expected.set) return file;
    if (SetData::of(set).values().definition().proof) refuse_degenerate(file);
    prove(set, settings);
    return file;
}

KeyFile from_bare_bytes(ByteView data, ByteView text, const Expected& expected) {
    if (!expected.set) {
        throw Error(ErrorCode::set_not_given,
                    "it has no PEM block to name its set, so it may be raw or hex");
    }
    const ParameterSet& set = *expected.set;
    const bool fits_raw = expected.content ? fits(data.size(), *expected.content, set)
                                           : !contents_of_size(data.size(), set).empty();
    // Only a toy set's few raw bytes can all be hex digits by chance.
    if (is_hex_text(text) && !(fits_raw && data.size() < 32)) {
        std::optional<SecretBytes> bytes = decode_hex(text);
        if (!bytes) {
            throw Error(
                "it has an odd number of hex digits, so it is truncated or damaged\n"
                "  get a fresh copy of the whole file");
        }
        return of_right_length(std::move(*bytes), expected.content, set);
    }
    if (!fits_raw && byte_order_mark(data) != ByteOrderMark::none) {
        throw Error(
            "it was saved as Unicode text, but is neither PEM nor hex\n"
            "  PowerShell's > and text editors destroy raw bytes: write it again straight "
            "to a file, or as PEM or hex");
    }
    if (!fits_raw &&
        is_hex_text(text.subspan(text.size() / 2, std::min<std::size_t>(text.size() / 2, 32))) &&
        text.size() >= 64) {
        throw Error(
            "it looks like hex, but has other characters too\n"
            "  keep only the digits, without labels or punctuation");
    }
    return of_right_length({data.begin(), data.end()}, expected.content, set);
}

}  // namespace

KeyFile KeyFile::read(const std::string& path, std::optional<Content> content,
                      const std::optional<ParameterSet>& set) {
    // The largest built-in family's key, as hex in UTF-16, takes a sixth of the first MiB. The rest
    // is for custom schemes.
    const Sizes sizes = set ? set->sizes() : Sizes{};
    const std::size_t largest = std::max({sizes.public_key, sizes.secret_key, sizes.ciphertext});
    const std::size_t limit = (1 + largest / (128 << 10)) << 20;
    return parse(read_input(path, limit,
                            content == Content::signature ? "a detached signature"
                                                          : "a key or ciphertext file"),
                 input_name(path), content, set);
}

KeyFile KeyFile::parse(ByteView data, std::string_view origin, std::optional<Content> content,
                       const std::optional<ParameterSet>& set) {
    const Expected expected{content, set};
    try {
        if (data.empty()) {
            throw Error(fmt::format("it is empty\n  give the file with the {}", expected.noun()));
        }
        const SecretBytes text = ascii_text(data);
        KeyFile file =
            has_pem_block(text) ? from_pem(text, expected) : from_bare_bytes(data, text, expected);
        if (const auto flaw = why_unsound(file)) throw Error(*flaw);
        return file;
    } catch (const Error& error) {
        throw error.at(printable(origin));
    }
}

Output KeyFile::output(std::string path, Format format) const {
    if (!fits(bytes.size(), content, set)) refuse_length(bytes.size(), content, set);
    Output output{std::move(path), bytes, traits_of(content).secret};
    if (format == Format::pem) output.bytes = write_pem(label_of(content), set.to_string(), bytes);
    if (format == Format::hex) {
        output.bytes = hex_digits(bytes, LetterCase::lower);
        output.bytes.push_back('\n');
    }
    return output;
}

std::optional<SecretBytes> from_hex(std::string_view text) {
    return decode_hex(ascii_text(as_bytes(text)));
}

}  // namespace ntru
