#include "families/falcon/encoding.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <vector>

#include "core/secret.hpp"

namespace ntru::falcon_encoding {
namespace {

// The top half of a first byte. The bottom half is log n.
enum Tag { public_tag = 0x00, inner_tag = 0x20, signature_tag = 0x30, fixed_width_tag = 0x50 };

std::uint8_t header(Tag tag, const FalconValues& values) {
    return static_cast<std::uint8_t>(tag + values.log_n);
}

constexpr std::size_t s2_offset = 1 + nonce_size;
constexpr int residue_bits = 14;
constexpr int big_f_bits = 8;
constexpr int most_high_part = 15;  // So a coefficient of s2 is under 2048 in size.

class BitWriter {
public:
    explicit BitWriter(std::uint8_t* out) : out_(out) {}

    /// At most 24 bits.
    void write(std::uint32_t value, int bits) {
        pending_ = pending_ << bits | (value & ((1U << bits) - 1));
        for (count_ += bits; count_ >= 8;) {
            count_ -= 8;
            *out_++ = static_cast<std::uint8_t>(pending_ >> count_);
        }
    }
    void write_all(Integers values, int bits) {
        for (const std::int16_t value : values) write(value, bits);
    }
    void finish_byte() { write(0, -count_ & 7); }

private:
    std::uint8_t* out_;
    std::uint32_t pending_ = 0;
    int count_ = 0;
};

// The bits from `position` on, at the top of a word: 25 or more, with zeros past the end.
std::uint32_t bits_at(ByteView in, std::size_t position) {
    const std::size_t first = position / 8;
    std::uint32_t word = 0;
    if (first + 4 <= in.size()) [[likely]] {
        const std::uint8_t* const p = in.data() + first;
        word =
            std::uint32_t{p[0]} << 24 | std::uint32_t{p[1]} << 16 | std::uint32_t{p[2]} << 8 | p[3];
    } else {
        for (std::size_t i = first; i < first + 4; ++i)
            word = word << 8 | (i < in.size() ? in[i] : 0);
    }
    return word << position % 8;
}

bool is_zero(ByteView bytes) {
    return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
}

// Algorithm 18: each coefficient is a sign, seven low bits, and the rest in unary. Returns the
// length of the compressed form, or 0 if the bytes do not begin with one.
std::size_t decompress(MutableIntegers s2, ByteView signature) {
    std::size_t position = 8 * s2_offset;
    bool has_negative_zero = false;
    for (std::int16_t& coefficient : s2) {
        const std::uint32_t bits = bits_at(signature, position);
        const int high = std::countl_zero(bits << 8 | 1);
        if (high > most_high_part) return 0;  // As it is past the end.
        position += 9 + high;
        const int magnitude = high << 7 | static_cast<int>(bits >> 24 & 0x7F);
        const int sign = static_cast<std::int32_t>(bits) >> 31;
        has_negative_zero |= magnitude + sign < 0;
        coefficient = static_cast<std::int16_t>((magnitude ^ sign) - sign);
    }
    const std::size_t length = (position + 7) / 8;
    return has_negative_zero || bits_at(signature.first(length), position) != 0 ? 0 : length;
}

std::size_t compressed_length(const FalconValues& values, ByteView signature) {
    std::vector<std::int16_t> s2(values.n);
    return decompress(s2, signature);
}

bool ends_rightly(const FalconValues& values, ByteView signature, std::size_t length) {
    if (length == 0 || length > values.sizes.longest_signature) return false;
    return signature.size() == length ||
           (signature.size() == values.sizes.signature && is_zero(signature.subspan(length)));
}

bool is_well_formed(const FalconValues& values, ByteView signature) {
    std::vector<std::int16_t> s2(values.n);
    return decode_signature(values, s2, signature);
}

constexpr const char* two_forms = "\n  give a detached signature, compressed or padded";

std::string why_wrong_header(const FalconValues& values, int first) {
    const int log_n = first & 0x0F;
    if (first - log_n == signature_tag && log_n >= 1 && log_n <= 10) {
        return "it begins as a signature of Falcon-" + std::to_string(1 << log_n) +
               ", not of Falcon-" + std::to_string(values.n) + "\n  use the key that made it";
    }
    // Algorand's variant sets the top bit, and has a version byte in place of the nonce.
    if (first == (0x80 | header(signature_tag, values)) ||
        first == (0x80 | header(fixed_width_tag, values))) {
        return "it begins as a signature of deterministic Falcon, as Algorand uses it, which is "
               "another scheme\n  verify it with software made for that";
    }
    std::string what = "it does not begin as a Falcon signature does";
    if (first == header(inner_tag, values)) {
        what = "it begins as the tail of NIST's signed message (sm), which lacks the nonce";
    } else if (first == header(fixed_width_tag, values)) {
        what = "it begins as a secret key or a signature in the fixed-width (CT) form";
    } else if (first == header(public_tag, values)) {
        what = "it begins as a public key";
    }
    return what + two_forms;
}

}  // namespace

Bytes encode_public_key(const FalconValues& values, Integers h) {
    Bytes key(values.sizes.public_key);
    BitWriter out{key.data()};
    out.write(header(public_tag, values), 8);
    out.write_all(h, residue_bits);
    out.finish_byte();
    return key;
}

bool decode_public_key(const FalconValues& values, MutableIntegers h, ByteView key) {
    std::size_t position = 8;
    std::uint32_t greatest = 0;
    for (std::int16_t& coefficient : h) {
        const std::uint32_t residue = bits_at(key, position) >> (32 - residue_bits);
        position += residue_bits;
        greatest = std::max(greatest, residue);
        coefficient = static_cast<std::int16_t>(residue);
    }
    return key[0] == header(public_tag, values) && greatest < FalconValues::q &&
           bits_at(key, position) == 0;
}

void encode_secret_key(const FalconValues& values, MutableByteView key, Integers f, Integers g,
                       Integers big_f) {
    BitWriter out{key.data()};
    out.write(header(fixed_width_tag, values), 8);
    out.write_all(f, values.key_bits);
    out.write_all(g, values.key_bits);
    out.write_all(big_f, big_f_bits);
}

std::uint32_t decode_secret_key(const FalconValues& values, MutableIntegers f, MutableIntegers g,
                                MutableIntegers big_f, ByteView key) {
    std::uint32_t flaws = key[0] ^ header(fixed_width_tag, values);
    std::size_t position = 8;
    const auto read = [&](MutableIntegers out, int bits) {
        for (std::int16_t& coefficient : out) {
            const int value = static_cast<std::int32_t>(bits_at(key, position)) >> (32 - bits);
            position += bits;
            // The most negative value is forbidden.
            flaws |= static_cast<std::uint32_t>(opaque(value + (1 << (bits - 1)) - 1)) >> 31;
            coefficient = static_cast<std::int16_t>(value);
        }
    };
    read(f, values.key_bits);
    read(g, values.key_bits);
    read(big_f, big_f_bits);
    return flaws;
}

std::optional<Bytes> encode_signature(const FalconValues& values, ByteView nonce, Integers s2,
                                      SignatureForm form) {
    std::size_t bits = 8 * s2_offset;
    int high_parts = 0;
    for (const std::int16_t coefficient : s2) {
        const int high = std::abs(coefficient) >> 7;
        bits += 9 + high;
        high_parts |= high;
    }
    const bool padded = form == SignatureForm::padded;
    const std::size_t room = padded ? values.sizes.signature : values.sizes.longest_signature;
    if (high_parts > most_high_part || bits > 8 * room) return std::nullopt;

    Bytes signature(padded ? room : (bits + 7) / 8);
    signature[0] = header(signature_tag, values);
    std::ranges::copy(nonce, signature.begin() + 1);
    BitWriter out{&signature[s2_offset]};
    for (const std::int16_t coefficient : s2) {
        const int magnitude = std::abs(coefficient);
        const int unary_bits = (magnitude >> 7) + 1;
        out.write(((coefficient >> 8 & 0x80) | (magnitude & 0x7F)) << unary_bits | 1,
                  8 + unary_bits);
    }
    out.finish_byte();
    return signature;
}

bool decode_signature(const FalconValues& values, MutableIntegers s2, ByteView signature) {
    return !signature.empty() && signature[0] == header(signature_tag, values) &&
           ends_rightly(values, signature, decompress(s2, signature));
}

Bytes in_form(const FalconValues& values, ByteView signature, SignatureForm form) {
    const std::size_t length = compressed_length(values, signature);
    Bytes result(signature.data(), signature.data() + length);
    if (form == SignatureForm::compressed) return result;
    if (length > values.sizes.signature) {
        throw Error("this compressed signature has " + std::to_string(length) +
                    " bytes, more than the padded form's " +
                    std::to_string(values.sizes.signature) +
                    "\n  sign again, and ask for the padded form");
    }
    result.resize(values.sizes.signature);
    return result;
}

// The length of the tail in two bytes ‖ nonce ‖ message ‖ tail, which is a header and s2.
Bytes join_signed_message(const FalconValues& values, ByteView signature, ByteView message) {
    const ByteView s2 = signature.first(compressed_length(values, signature)).subspan(s2_offset);
    const std::size_t tail = 1 + s2.size();
    Bytes joined(2 + nonce_size + message.size() + tail);
    BitWriter{joined.data()}.write(static_cast<std::uint32_t>(tail), 16);
    auto out = std::ranges::copy(nonce_of(signature), joined.begin() + 2).out;
    out = std::ranges::copy(message, out).out;
    *out++ = header(inner_tag, values);
    std::ranges::copy(s2, out);
    return joined;
}

std::optional<SignatureScheme::Parts> split_signed_message(const FalconValues& values,
                                                           ByteView signed_message) {
    const std::size_t tail = bits_at(signed_message, 0) >> 16;
    if (tail == 0 || signed_message.size() < 2 + nonce_size + tail ||
        signed_message.last(tail)[0] != header(inner_tag, values)) {
        return std::nullopt;
    }
    Bytes signature(nonce_size + tail);
    signature[0] = header(signature_tag, values);
    const auto out = std::ranges::copy(signed_message.subspan(2, nonce_size), &signature[1]).out;
    std::ranges::copy(signed_message.last(tail - 1), out);
    if (compressed_length(values, signature) != signature.size()) return std::nullopt;
    const ByteView rest = signed_message.subspan(2 + nonce_size);
    return SignatureScheme::Parts{std::move(signature), rest.first(rest.size() - tail)};
}

std::optional<std::string> why_malformed(const FalconValues& values, ByteView signature) {
    if (is_well_formed(values, signature)) return std::nullopt;
    if (signature.empty()) return std::string("it is empty") + two_forms;
    if (split_signed_message(values, signature)) {
        return "it is NIST's signed message (sm), which has the message inside, not a compressed "
               "or padded signature\n  read it with --form nist, or Signer::split_signed_message";
    }
    if (signature[0] != header(signature_tag, values))
        return why_wrong_header(values, signature[0]);
    const std::size_t length = compressed_length(values, signature);
    if (length == 0 || length > values.sizes.longest_signature) {
        return "it begins as a compressed or padded signature, but is truncated or damaged\n"
               "  get a fresh copy of the whole signature";
    }
    return "it is a compressed signature of " + std::to_string(length) + " bytes and " +
           std::to_string(signature.size() - length) +
           (is_zero(signature.subspan(length)) ? " zeros" : " other bytes") +
           ", but the padded form adds only zeros, up to " +
           std::to_string(values.sizes.signature) + " bytes\n  remove what follows the signature";
}

}  // namespace ntru::falcon_encoding
