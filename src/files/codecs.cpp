#include "files/codecs.hpp"

#include <cstdint>

#include "core/secret.hpp"

namespace ntru {
namespace {

// All three are below 2^31.
std::uint32_t range_mask(std::uint32_t value, std::uint32_t low, std::uint32_t high) {
    return opaque((((value - low) | (high - value)) >> 31) - 1);
}

std::uint32_t blank_mask(std::uint32_t c) {
    return range_mask(c, '\t', '\r') | range_mask(c, ' ', ' ');
}

// Consecutive characters that stand for consecutive values.
struct Run {
    std::uint32_t first;
    std::uint32_t value;
    std::uint32_t length;
};

struct Alphabet {
    unsigned bits;
    std::span<const Run> runs;
};

constexpr Run hex_runs[] = {{'a', 10, 6}, {'0', 0, 10}, {'A', 10, 6}};
constexpr Run base64_runs[] = {
    {'A', 0, 26}, {'a', 26, 26}, {'0', 52, 10}, {'+', 62, 1}, {'/', 63, 1}};
constexpr Alphabet any_hex{4, hex_runs};
constexpr Alphabet lower_hex{4, any_hex.runs.first(2)};
constexpr Alphabet upper_hex{4, any_hex.runs.last(2)};
constexpr Alphabet base64{6, base64_runs};

struct Digit {
    std::uint32_t valid = 0;  // A mask.
    std::uint32_t value = 0;
};

Digit digit_of(std::uint32_t c, const Alphabet& alphabet) {
    Digit digit;
    for (const Run& run : alphabet.runs) {
        const std::uint32_t inside = range_mask(c, run.first, run.first + run.length - 1);
        digit.valid |= inside;
        digit.value |= inside & (c - run.first + run.value);
    }
    return digit;
}

std::uint8_t character_of(std::uint32_t value, const Alphabet& alphabet) {
    std::uint32_t c = 0;
    for (const Run& run : alphabet.runs) {
        c |= range_mask(value, run.value, run.value + run.length - 1) &
             (value - run.value + run.first);
    }
    return static_cast<std::uint8_t>(c);
}

SecretBytes encode(ByteView bytes, const Alphabet& alphabet) {
    const std::uint32_t digit_mask = (1U << alphabet.bits) - 1;
    SecretBytes text;
    text.reserve(2 * bytes.size() + 2);
    std::uint32_t window = 0;
    unsigned held = 0;
    for (const std::uint8_t byte : bytes) {
        window = window << 8 | byte;
        for (held += 8; held >= alphabet.bits;) {
            held -= alphabet.bits;
            text.push_back(character_of(window >> held & digit_mask, alphabet));
        }
    }
    if (held > 0) {
        text.push_back(character_of(window << (alphabet.bits - held) & digit_mask, alphabet));
    }
    return text;
}

std::optional<SecretBytes> decode(ByteView text, const Alphabet& alphabet) {
    SecretBytes bytes;
    bytes.reserve(text.size());
    std::uint32_t window = 0;
    unsigned held = 0;
    bool padded = false;
    for (const std::uint8_t c : text) {
        const Digit digit = digit_of(c, alphabet);
        if (declassified(digit.valid) == 0) {
            const std::uint8_t layout = declassified(c);  // It is no digit, so it is no secret.
            if (layout == '=' && alphabet.bits == base64.bits) {
                padded = true;
            } else if (blank_mask(layout) == 0) {
                return std::nullopt;
            }
            continue;
        }
        if (padded) return std::nullopt;
        window = window << alphabet.bits | digit.value;
        held += alphabet.bits;
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<std::uint8_t>(window >> held));
        }
    }
    // The bits left over are zero in any sound file.
    const bool stray_bits = declassified(nonzero_mask(window & ((1U << held) - 1))) != 0;
    if (held >= alphabet.bits || stray_bits) return std::nullopt;
    return bytes;
}

// Skips a 0x that only white space precedes, and more follows. Of a raw secret key this reveals
// only whether it begins so.
ByteView without_hex_prefix(ByteView text) {
    std::uint32_t all_blank = ~0U;
    std::uint32_t start = 0;
    for (std::uint32_t i = 0; i + std::size_t{2} < text.size(); ++i) {
        const std::uint32_t is_prefix =
            range_mask(text[i], '0', '0') & range_mask(text[i + 1] | 0x20, 'x', 'x');
        start |= all_blank & is_prefix & (i + 2);
        all_blank &= blank_mask(text[i]);
    }
    return text.subspan(declassified(start));
}

}  // namespace

SecretBytes hex_digits(ByteView bytes, LetterCase letters) {
    return encode(bytes, letters == LetterCase::lower ? lower_hex : upper_hex);
}

SecretBytes base64_digits(ByteView bytes) {
    SecretBytes text = encode(bytes, base64);
    while (text.size() % 4 != 0) text.push_back('=');
    return text;
}

bool is_hex_text(ByteView text) {
    std::uint32_t all = ~0U;
    for (const std::uint8_t c : without_hex_prefix(text)) {
        all &= digit_of(c, any_hex).valid | blank_mask(c);
    }
    return declassified(all) != 0;  // A file's format is public.
}

std::optional<SecretBytes> decode_hex(ByteView text) {
    return decode(without_hex_prefix(text), any_hex);
}
std::optional<SecretBytes> decode_base64(ByteView text) { return decode(text, base64); }

std::string base64_layout(ByteView text) {
    std::string layout(text.size(), '\0');
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::uint32_t is_digit = digit_of(text[i], base64).valid;
        layout[i] = static_cast<char>((is_digit & 'A') | (~is_digit & text[i]));
    }
    declassify(layout.data(), layout.size());  // No digit's value is left in it.
    return layout;
}

}  // namespace ntru
