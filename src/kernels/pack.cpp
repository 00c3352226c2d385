// Bit strings are handled in groups of four values, which fit a 64-bit word: vectors close or open
// the gaps within each word, and a scalar loop joins or splits the words.
#include "kernels/pack.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "kernels/modular.hpp"
#include "kernels/wrap.hpp"

NTRU_ISA_BEGIN
namespace {

NTRU_INLINE std::uint64_t load_word(const void* from) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, sizeof word);
    return word;
}

NTRU_INLINE void store_word(void* to, std::uint64_t word) { std::memcpy(to, &word, sizeof word); }

/// The lowest `bits` ≤ 32 bits of each 32-bit half.
NTRU_INLINE U64 in_both_halves(int bits) { return splat64(((1ULL << bits) - 1) * 0x100000001ULL); }

// Eight values take `bits` bytes, but are read or written as two words. The last groups go through
// a copy of this size, so that no access passes the end of the caller's bytes.
constexpr int tail_size = 48;

/// How many groups can be reached in place.
int direct_groups(int count, int bits) {
    const int size = static_cast<int>(packed_size(count, bits));
    return size < 16 ? 0 : std::min(count / 8, (size - 16) / bits + 1);
}

NTRU_INLINE void join_words(std::uint8_t* out, const std::int16_t* words, int groups, int bits) {
    const int skip = bits / 2;
    const int shift = bits % 2 * 4;
    for (int i = 0; i < groups; ++i, out += bits, words += 8) {
        const std::uint64_t first = load_word(words);
        // For an odd width the two words share a byte.
        const std::uint64_t shared = first >> (4 * bits - 4) >> (4 - shift);
        store_word(out, first);
        store_word(out + skip, load_word(words + 4) << shift | shared);
    }
}

NTRU_INLINE void split_words(std::int16_t* words, const std::uint8_t* in, int groups, int bits) {
#pragma GCC unroll 4
    for (int i = 0; i < groups; ++i, in += bits, words += 8) {
        store_word(words, load_word(in));
        store_word(words + 4, load_word(in + bits / 2) >> (bits % 2 * 4));
    }
}

void unpack_any_width(std::int16_t* values, const std::uint8_t* in, int count, int bits,
                      int offset) {
    const int direct = direct_groups(count, bits);
    split_words(values, in, direct, bits);
    std::array<std::uint8_t, tail_size> tail{};
    std::memcpy(tail.data(), in + direct * bits, packed_size(count, bits) - direct * bits);
    split_words(values + 8 * direct, tail.data(), (count + 7) / 8 - direct, bits);

    for (int i = 0; i < count; i += lanes) {
        U64 x = U64::load(values + i);
        x = (x & splat64(0xFFFFFFFF)) | (x >> (2 * bits) << 32);
        x = (x & in_both_halves(bits)) | ((x >> bits & in_both_halves(bits)) << 16);
        x.store(values + i);
        (I16::load(values + i) - splat(offset)).store(values + i);
    }
}

// Two bits a value, which holds a ternary coefficient, is several times faster on its own.

void pack_bit_pairs(std::uint8_t* out, const Coefficients& a, int count, int offset) {
    const auto at = [&](int i) {
        return (a.vector_at(std::min(i, count)) + splat(offset)) & splat(3);
    };
    const auto joined = [](I16 x, I16 y, int bits) {
        const auto [even, odd] = deinterleave(x, y);
        return even | odd << bits;
    };
    const std::size_t size = packed_size(count, 2);
    std::array<std::uint8_t, max_kernel_degree / 4> bytes;
    for (int i = 0; i < count; i += 4 * lanes) {
        const I16 first = joined(at(i), at(i + lanes), 2);
        const I16 second = joined(at(i + 2 * lanes), at(i + 3 * lanes), 2);
        store_low_bytes(&bytes[i / 4], joined(first, second, 4));
    }
    std::memcpy(out, bytes.data(), size);
    out[size - 1] &= static_cast<std::uint8_t>(0xFF >> (8 * size - 2 * count));
}

void unpack_bit_pairs(std::int16_t* values, const std::uint8_t* in, int count, int offset) {
    std::uint32_t word = 0;
    for (; count > lanes; count -= lanes, values += lanes, in += sizeof word) {
        std::memcpy(&word, in, sizeof word);
        (spread_bit_pairs(word) - splat(offset)).store(values);
    }
    std::uint32_t last = 0;
    for (int i = 0; 4 * i < count; ++i) last |= std::uint32_t{in[i]} << (8 * i);
    (spread_bit_pairs(last) - splat(offset)).store(values);
}

}  // namespace

void pack_bits(std::uint8_t* out, const Coefficients& a, int count, int bits, int offset) {
    if (bits == 2) return pack_bit_pairs(out, a, count, offset);
    Coefficients words(count);
    std::int16_t* const values = words.data();
    const I16 mask = splat((1 << bits) - 1);
    for (int i = 0; i < count; i += lanes)
        ((a.vector_at(i) + splat(offset)) & mask).store(values + i);
    words.clear_padding();
    for (int i = 0; i < count; i += lanes) {
        U64 x = U64::load(values + i);
        x = (x & in_both_halves(16)) | ((x & ~in_both_halves(16)) >> (16 - bits));
        x = (x & splat64(0xFFFFFFFF)) | (x >> 32 << (2 * bits));
        x.store(values + i);
    }

    const int direct = direct_groups(count, bits);
    join_words(out, values, direct, bits);
    std::array<std::uint8_t, tail_size> tail{};
    join_words(tail.data(), values + 8 * direct, (count + 7) / 8 - direct, bits);
    std::memcpy(out + direct * bits, tail.data(), packed_size(count, bits) - direct * bits);
}

Bounded unpack_bits(const std::uint8_t* in, int count, int bits, int size, int offset) {
    Coefficients a(size);
    if (bits == 2) {
        unpack_bit_pairs(a.data(), in, count, offset);
    } else {
        unpack_any_width(a.data(), in, count, bits, offset);
    }
    I16{}.store(&a[count]);
    a.clear_padding();
    // The values run from -offset to 2^bits - 1 - offset, and wrap if that passes a lane.
    const int magnitude = std::min(std::max(offset, (1 << bits) - 1 - offset), 32768);
    return {std::move(a), Bound{magnitude}};
}

void pack_trits(std::uint8_t* out, const Coefficients& a) {
    // Vectors compute the byte that would start at every coefficient; each fifth is kept.
    const int size = a.size();
    Coefficients digits = mapped(a, [](I16 x) { return add_if_negative(x, splat(3)); });
    std::int16_t* const d = digits.data();
    d[size - 1] = 0;
    for (int i = 0; i < size - 1; i += lanes) {
        I16 byte = I16::load(d + i + 4);
#pragma GCC unroll 4
        for (int j = 3; j >= 0; --j) byte = byte * splat(3) + I16::load(d + i + j);
        byte.store(d + i);
    }
    for (int i = 0; i < size - 1; i += 5) *out++ = static_cast<std::uint8_t>(d[i]);
}

Bounded unpack_trits(const std::uint8_t* in, int size) {
    Coefficients a(size);
    std::int16_t* const values = a.data();
    for (int i = 0; i < size - 1; i += 5, ++in) {
        // ⌊byte / 3^k⌋ is byte·(171, 57, 19) >> 9 for k = 1, 2, 3, and byte·203 >> 14 for k = 4.
        const std::uint64_t byte = *in;
        const std::uint64_t quotients = (byte * 0x0013003900AB0000ULL >> 9) & 0x007F007F007F0000ULL;
        store_word(values + i, byte | quotients);
        values[i + 4] = static_cast<std::int16_t>(byte * 203 >> 14);
    }
    values[size - 1] = 0;
    return mapped_within(Bound{1}, std::move(a), [](I16 x) { return centre_small_mod_3(x); });
}

NTRU_ISA_END
