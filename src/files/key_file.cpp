#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"
#include "families/build_set.hpp"
#include "files/codecs.hpp"
#include "files/input.hpp"
#include "files/pem.hpp"
#include "ntru/key_files.hpp"
#include "ntru/signer.hpp"
#include "ntru/text.hpp"
#include "params/ees.hpp"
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

std::vector<Content> contents_of_size(std::size_t size, const ParameterSet& set) {
    std::vector<Content> fitting;
    for (const ContentTraits& traits : contents) {
        if (fits(size, traits.content, set)) fitting.push_back(traits.content);
    }
    return fitting;
}

[[noreturn]] void refuse_length(std::size_t size, std::optional<Content> content,
                                const ParameterSet& set) {
    std::string message =
        fmt::format("it holds {} bytes, which fits nothing of {}", size, mention(set));
    std::string_view cure = "check that the file is whole, and was made for this set";
    if (content) {
        const std::size_t wanted = size_of(*content, set);
        if (wanted == 0) refuse_missing_content(*content, set);
        message = fmt::format("it holds {} bytes, but a {} of {} has {}", size, name_of(*content),
                              mention(set), wanted);
        if (size < wanted) cure = "it is truncated or of another set: get the whole, right file";
        if (content == Content::secret_key && size + set.sizes().public_key == wanted) {
            cure = "if it is a private key alone, as libntru exports it, append its public key";
        }
    }
    std::vector<ParameterSet> suspects = ParameterSet::catalogue();
    suspects.insert(suspects.begin(), set);
    for (const ParameterSet& suspect : suspects) {
        std::vector<Content> fitting = contents_of_size(size, suspect);
        std::erase(fitting, Content::signature);  // Any short length would fit that.
        if (!fitting.empty()) {
            const bool same_kind = content && std::ranges::count(fitting, *content) > 0;
            message += fmt::format("\n  that is the length of a {} of {}",
                                   name_of(same_kind ? *content : fitting.front()), suspect.name());
            break;
        }
    }
    throw Error(fmt::format("{}\n  {}", message, cure));
}

KeyFile of_right_length(SecretBytes bytes, std::optional<Content> content,
                        const ParameterSet& set) {
    std::vector<Content> fitting = contents_of_size(bytes.size(), set);
    std::erase_if(fitting, [&](Content other) { return content && other != *content; });
    if (fitting.empty() && content == Content::signature && set.signs()) {
        throw Error(Signer{set, Engine::automatic}.why_malformed(bytes).value());
    }
    if (fitting.empty()) refuse_length(bytes.size(), content, set);
    if (fitting.size() > 1) {
        throw Error(
            fmt::format("its length fits both a {} and a {} of {}\n  say which, with --type",
                        name_of(fitting[0]), name_of(fitting[1]), set.name()));
    }
    return {fitting.front(), set, std::move(bytes)};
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

ParameterSet set_of(const PemContents& pem, Content content, const Expected& expected) {
    if (!pem.parameters) {
        if (expected.set) return *expected.set;
        throw Error("its Parameters line is missing\n  name its set, with -p");
    }
    if (expected.set && expected.set->to_string() == *pem.parameters) return *expected.set;
    if (pem.parameters->starts_with(custom_family)) {
        throw Error(
            fmt::format("it belongs to the scheme \"{}\"\n  read it with the program that "
                        "has that scheme",
                        excerpt(*pem.parameters)));
    }
    const ParameterSet set = build_set(Settings::from_line(*pem.parameters, "Parameters"));
    if (expected.set && *expected.set != set) {
        throw Error(
            fmt::format("it holds a {0} of {1}, not of {2}\n  use a {0} made for {3}, or use "
                        "{4} throughout",
                        name_of(content), mention(set), mention(*expected.set),
                        expected.set->name(), set.name()));
    }
    return expected.set.value_or(set);
}

KeyFile from_pem(ByteView text, const Expected& expected) {
    const PemBlock block = choose_block(text, expected);
    const Content content = content_of(block).value();
    PemContents pem = read_pem_block(block);
    const ParameterSet set = set_of(pem, content, expected);
    return of_right_length(std::move(pem.bytes), content, set);
}

KeyFile from_bare_bytes(ByteView data, ByteView text, const Expected& expected) {
    if (!expected.set) {
        throw Error(
            "it has no PEM block to name its set\n  if it is raw or hex, name the set with -p");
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
            "  keep only the digits, without 0x, labels or punctuation");
    }
    return of_right_length({data.begin(), data.end()}, expected.content, set);
}

bool is_sound_secret_key(const SecretKey& key) {
    return key.set().signs() ? Signer{key.set(), Engine::automatic}.is_consistent(key)
                             : Kem{key.set(), Engine::automatic}.is_consistent(key);
}

void refuse_inconsistent_key(const KeyFile& file) {
    if (file.set.family() == custom_family) return;
    if (file.content == Content::public_key && file.set.signs() &&
        !Signer{file.set, Engine::automatic}.is_consistent(PublicKey{file.set, file.bytes})) {
        throw Error(
            fmt::format("it is not a sound public key of {}\n  it is damaged, or lacks the "
                        "standard encoding: get a fresh copy",
                        mention(file.set)));
    }
    if (file.content == Content::public_key && file.set.family() == "ntru-ees") {
        ees_values(SetData::of(file.set).values).require_header(ByteView{file.bytes}.first<4>());
    }
    if (file.content == Content::secret_key && !is_sound_secret_key({file.set, file.bytes})) {
        throw Error(
            fmt::format("it is not a sound secret key of {}: its parts do not match\n"
                        "  it is damaged or of another set: restore it from a backup",
                        mention(file.set)));
    }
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
        refuse_inconsistent_key(file);
        return file;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", printable(origin), error.what()));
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

std::optional<SecretBytes> from_hex(std::string_view text) { return decode_hex(as_bytes(text)); }

}  // namespace ntru
