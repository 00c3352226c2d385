#include "ntru/keys.hpp"

#include <algorithm>
#include <string>

#include "params/set_data.hpp"
#include "scheme/contents.hpp"

namespace ntru {

std::string_view name_of(Content content) { return traits_of(content).name; }

void refuse_missing_content(Content content, const ParameterSet& set) {
    throw Error(set.signs() ? ErrorCode::set_signs : ErrorCode::set_does_not_sign,
                mention(set) + " has no " + std::string(name_of(content)) +
                    "s\n  it is a set for " + (set.signs() ? "signatures" : "key encapsulation"));
}

void refuse_other_set(Content content, const ParameterSet& found, const ParameterSet& wanted) {
    throw Error("the " + std::string(name_of(content)) + " belongs to " + mention(found) +
                ", not to " + mention(wanted) +
                (wanted.signs() ? "\n  use keys and signatures of one set"
                                : "\n  use keys and ciphertexts of one set"));
}

std::size_t require_length(std::size_t size, Content content, const ParameterSet& set) {
    if (fits(size, content, set)) return size;
    const std::string noun{name_of(content)};
    const std::size_t wanted = size_of(content, set);
    if (wanted == 0) refuse_missing_content(content, set);
    const bool varies = content == Content::signature;
    throw Error("a " + noun + " of " + mention(set) + " has " + (varies ? "1 to " : "") +
                std::to_string(wanted) + " bytes, not " + std::to_string(size) +
                (varies && size > wanted
                     ? "\n  if it is NIST's signed message (sm), split the message from it first"
                     : "\n  check that it is complete, and that it was made for this set"));
}

namespace {

// One allocation holds the count of owners and the bytes, which start unwritten.
std::shared_ptr<std::uint8_t[]> allocate_bytes(Content content, std::size_t size) {
    if (!traits_of(content).secret) return std::make_shared_for_overwrite<std::uint8_t[]>(size);
    return std::allocate_shared_for_overwrite<std::uint8_t[]>(WipingAllocator<std::uint8_t>{},
                                                              size);
}

}  // namespace

template <Content content>
Encoded<content>::Encoded(const ParameterSet& set)
    : set_(set), size_(size_of(content, set)), bytes_(allocate_bytes(content, size_)) {
    std::fill_n(bytes_.get(), size_, 0);
}

template <Content content>
Encoded<content>::Encoded(const ParameterSet& set, ByteView bytes)
    : set_(set),
      size_(require_length(bytes.size(), content, set)),
      bytes_(allocate_bytes(content, size_)) {
    std::ranges::copy(bytes, bytes_.get());
}

template class Encoded<Content::public_key>;
template class Encoded<Content::secret_key>;
template class Encoded<Content::ciphertext>;
template class Encoded<Content::shared_secret>;
template class Encoded<Content::signature>;

}  // namespace ntru
