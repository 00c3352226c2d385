#include "files/pem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/secret.hpp"
#include "core/words.hpp"
#include "files/codecs.hpp"
#include "files/input.hpp"
#include "ntru/error.hpp"
#include "params/set_data.hpp"

namespace ntru {
namespace {

constexpr std::string_view dashes = "-----";
constexpr std::string_view begin_line = "-----BEGIN ";
constexpr std::string_view header_name = "Parameters";
constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view fresh_copy = "\n  get a fresh copy of the whole file";

// For labels and headers, once the layout has shown where they are.
std::string public_text(ByteView text, std::size_t start, std::size_t end) {
    std::string copy{as_text(text.subspan(start, end - start))};
    declassify(copy.data(), copy.size());
    return copy;
}

bool has_at(ByteView text, std::size_t start, std::string_view word) {
    return text.size() - start >= word.size() &&
           same_bytes(text.subspan(start, word.size()), as_bytes(word));
}

// The one-line form ends before the first word after the family that is not KEY=VALUE. That holds
// however the lines were broken or joined, since base64 has = only at its end.
std::size_t end_of_parameters(std::string_view layout, std::size_t start) {
    for (bool family = true;; family = false) {
        const std::size_t first = std::min(layout.find_first_not_of(blanks, start), layout.size());
        const std::size_t end = std::min(layout.find_first_of(blanks, first), layout.size());
        const std::string_view word = trimmed(layout.substr(first, end - first), "=");
        if (!family && word.find('=') == npos) return start;
        start = end;
    }
}

}  // namespace

SecretBytes write_pem(std::string_view label, std::string_view parameters, ByteView bytes) {
    SecretBytes file;
    const auto add_line = [&file](std::string_view line) {
        file.insert(file.end(), line.begin(), line.end());
        file.push_back('\n');
    };
    add_line(fmt::format("{}{}{}\n{}: {}\n", begin_line, label, dashes, header_name, parameters));
    const SecretBytes digits = base64_digits(bytes);
    for (std::size_t i = 0; i < digits.size(); i += 64) add_line(as_text(digits).substr(i, 64));
    add_line(fmt::format("{0}END {1}{0}", dashes, label));
    return file;
}

bool has_pem_block(ByteView text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (has_at(text, i, begin_line)) return true;
    }
    return false;
}

std::vector<PemBlock> find_pem_blocks(ByteView text) {
    const std::string layout = base64_layout(text);
    std::vector<PemBlock> blocks;
    for (std::size_t at = layout.find(dashes); at != npos; at = layout.find(dashes, at + 1)) {
        if (!has_at(text, at, begin_line)) continue;
        const std::size_t label_start = at + begin_line.size();
        const std::size_t label_end = layout.find_first_not_of("A ", label_start);
        if (label_end == npos || !has_at(text, label_end, dashes)) continue;
        const std::string label = public_text(text, label_start, label_end);

        const std::size_t start = label_end + dashes.size();
        const std::string end_line = fmt::format("{0}END {1}{0}", dashes, label);
        at = layout.find("-----AAA ", start);
        if (at == npos || !has_at(text, at, end_line)) {
            throw Error(fmt::format("it is truncated: the line {} is missing{}", excerpt(end_line),
                                    fresh_copy));
        }
        blocks.push_back({label, text.subspan(start, at - start)});
    }
    if (blocks.empty()) {
        throw Error(fmt::format("its BEGIN line is truncated or damaged{}", fresh_copy));
    }
    return blocks;
}

PemContents read_pem_block(const PemBlock& block) {
    const std::string layout = base64_layout(block.inside);
    PemContents found;
    std::size_t body = 0;
    if (const std::size_t colon = layout.find(':'); colon != npos) {
        const std::size_t name = layout.find_first_not_of(blanks);
        if (colon != name + header_name.size() || !has_at(block.inside, name, header_name)) {
            throw Error(
                fmt::format("it must begin with a Parameters line, and nothing else{}, or "
                            "the version of ntru that wrote it",
                            fresh_copy));
        }
        // A custom identity is free text, so only its line's end can end it.
        body = has_at(block.inside, colon + 1, fmt::format(" {} ", custom_family))
                   ? std::min(layout.find('\n', colon), layout.size())
                   : end_of_parameters(layout, colon + 1);
        found.parameters = trimmed(public_text(block.inside, colon + 1, body));
    }

    std::optional<SecretBytes> bytes = decode_base64(block.inside.subspan(body));
    if (!bytes) {
        const std::size_t stray = layout.find_first_not_of(fmt::format("A={}", blanks), body);
        throw Error(stray == npos
                        ? fmt::format("its base64 is truncated or damaged{}", fresh_copy)
                        : fmt::format("\"{}\" does not belong in its base64\n  remove it, or get a "
                                      "fresh copy of the file",
                                      excerpt(layout.substr(stray, 1))));
    }
    found.bytes = std::move(*bytes);
    return found;
}

}  // namespace ntru
