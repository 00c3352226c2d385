#include "files/key_checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalogue/strangers.hpp"
#include "ntru/signer.hpp"
#include "params/set_data.hpp"
#include "scheme/contents.hpp"
#include "scheme/degenerate.hpp"

namespace ntru {
namespace {

ForeignKeys foreign_keys_of(const ParameterSet& set) {
    if (set.family() == custom_family) return {};
    return SetData::of(set).values().definition().foreign_keys;
}

// Those that a length can tell: any short one would fit a signature.
std::vector<Content> suspects_of(std::optional<Content> content) {
    if (content) return {*content};
    return {Content::public_key, Content::secret_key, Content::ciphertext};
}

std::string lookalike_of(std::size_t size, std::optional<Content> content,
                         const ParameterSet& set) {
    const auto line = [](Content found, const ParameterSet& owner) {
        return fmt::format("\n  that is the length of a {} of {}", name_of(found), owner.name());
    };
    for (const Content other : contents_of_size(size, set)) {
        if (other != Content::signature) return line(other, set);
    }
    for (const ParameterSet& other : ParameterSet::catalogue()) {
        for (const Content suspect : suspects_of(content)) {
            if (fits(size, suspect, other)) return line(suspect, other);
        }
    }
    return {};
}

std::string stranger_of(std::size_t size, std::optional<Content> content) {
    for (const auto& [name, what, sizes] : strangers) {
        for (const Content suspect : suspects_of(content)) {
            if (size == 0 || sizes.*traits_of(suspect).size != size) continue;
            return fmt::format(
                "\n  that is the length of a {} of {}, which is {} and incompatible with every set "
                "here\n  its public key has {} bytes{} and its ciphertext {}",
                name_of(suspect), name, what, sizes.public_key,
                sizes.secret_key > 0 ? fmt::format(", its secret key {}", sizes.secret_key) : "",
                sizes.ciphertext);
        }
    }
    return {};
}

// A key that has lost its last byte has the same length, but is not sound with the header.
std::optional<KeyFile> with_omitted_header(ByteView bytes, std::optional<Content> content,
                                           const ParameterSet& set) {
    const auto omitted_header = foreign_keys_of(set).omitted_header;
    if (omitted_header == nullptr) return std::nullopt;
    for (const Content key : {Content::public_key, Content::secret_key}) {
        const auto header = omitted_header(SetData::of(set).values(), traits_of(key).secret);
        if (!header || content.value_or(key) != key || !fits(bytes.size() + 1, key, set)) continue;
        KeyFile file{key, set, {*header}};
        file.bytes.insert(file.bytes.end(), bytes.begin(), bytes.end());
        if (!why_unsound(file)) return file;
    }
    return std::nullopt;
}

std::optional<std::string> why_unsound(const PublicKey& key) {
    if (!key.set().signs()) return Kem{key.set(), Engine::automatic}.why_unsound(key);
    if (Signer{key.set(), Engine::automatic}.is_consistent(key)) return why_degenerate(key);
    return fmt::format(
        "it is not a sound public key of {}\n"
        "  it is damaged, or lacks the standard encoding: get a fresh copy",
        mention(key.set()));
}

std::optional<std::string> why_unsound(const SecretKey& key) {
    if (key.set().signs() ? Signer{key.set(), Engine::automatic}.is_consistent(key)
                          : Kem{key.set(), Engine::automatic}.is_consistent(key)) {
        return why_degenerate(key);
    }
    return fmt::format(
        "it is not a sound secret key of {}: its parts do not match\n"
        "  it is damaged or of another set: restore it from a backup",
        mention(key.set()));
}

}  // namespace

std::vector<Content> contents_of_size(std::size_t size, const ParameterSet& set) {
    std::vector<Content> fitting;
    for (const ContentTraits& traits : contents) {
        if (fits(size, traits.content, set)) fitting.push_back(traits.content);
    }
    return fitting;
}

void refuse_length(std::size_t size, std::optional<Content> content, const ParameterSet& set) {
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
    const std::string stranger = stranger_of(size, content);
    if (!stranger.empty()) cure = "use software made for that set, or move both ends to another";
    throw Error(
        fmt::format("{}{}{}\n  {}", message, lookalike_of(size, content, set), stranger, cure));
}

KeyFile of_right_length(SecretBytes bytes, std::optional<Content> content,
                        const ParameterSet& set) {
    std::vector<Content> fitting = contents_of_size(bytes.size(), set);
    std::erase_if(fitting, [&](Content other) { return content && other != *content; });
    if (fitting.size() == 1) return {fitting.front(), set, std::move(bytes)};
    if (fitting.size() > 1) {
        throw Error(ErrorCode::content_not_given,
                    fmt::format("its length fits both a {} and a {} of {}", name_of(fitting[0]),
                                name_of(fitting[1]), set.name()));
    }
    if (content == Content::signature && set.signs()) {
        throw Error(Signer{set, Engine::automatic}.why_malformed(bytes).value());
    }
    if (auto file = with_omitted_header(bytes, content, set)) return std::move(*file);
    if (const auto refusal = foreign_keys_of(set).refusal;
        refusal != nullptr && content != Content::ciphertext) {
        const bool secret = content == Content::secret_key;
        if (const auto text = refusal(SetData::of(set).values(), bytes, secret)) throw Error(*text);
    }
    refuse_length(bytes.size(), content, set);
}

void refuse_degenerate(const KeyFile& file) {
    std::optional<std::string> flaw;
    if (file.content == Content::public_key) flaw = why_degenerate(PublicKey{file.set, file.bytes});
    if (file.content == Content::secret_key) flaw = why_degenerate(SecretKey{file.set, file.bytes});
    if (flaw) throw Error(*flaw);
}

std::optional<std::string> why_unsound(const KeyFile& file) {
    if (file.set.family() == custom_family) return std::nullopt;
    if (file.content == Content::public_key) return why_unsound(PublicKey{file.set, file.bytes});
    if (file.content == Content::secret_key) return why_unsound(SecretKey{file.set, file.bytes});
    return std::nullopt;
}

std::optional<std::string> KeyFile::warning() const {
    const auto warning_for = foreign_keys_of(set).warning;
    if (warning_for == nullptr) return std::nullopt;
    std::optional<PublicKey> key;
    if (content == Content::public_key) key.emplace(set, bytes);
    if (content == Content::secret_key)
        key = Kem{set, Engine::automatic}.public_key_of({set, bytes});
    return key ? warning_for(SetData::of(set).values(), key->bytes()) : std::nullopt;
}

}  // namespace ntru
