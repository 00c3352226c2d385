#include "reference/common.hpp"

#include <bit>
#include <stdexcept>

namespace ntru::reference {
namespace {

std::uint64_t low_bits(std::uint64_t value, int count) {
    return value & ((std::uint64_t{1} << count) - 1);
}

}  // namespace

Bytes draw(RandomSource& random, std::size_t size) {
    Bytes bytes(size);
    random.draw(bytes);
    return bytes;
}

Bytes join(std::initializer_list<ByteView> parts) {
    Bytes whole;
    for (const ByteView part : parts) whole.insert(whole.end(), part.begin(), part.end());
    return whole;
}

void write(MutableByteView out, std::initializer_list<ByteView> parts) {
    const Bytes whole = join(parts);
    if (whole.size() != out.size()) throw std::logic_error("an output has the wrong length");
    std::copy(whole.begin(), whole.end(), out.begin());
}

// A value goes through `pending` in pieces of at most 32 bits, so that it never overflows.

Bytes pack_bits(const Coefficients& values, int width) {
    Bytes bytes(packed_size(std::ssize(values), width));
    std::uint8_t* next = bytes.data();
    std::uint64_t pending = 0;
    int filled = 0;
    for (const auto value : values) {
        for (int done = 0; done < width; done += 32) {
            const int size = std::min(width - done, 32);
            pending |= low_bits(static_cast<std::uint64_t>(value) >> done, size) << filled;
            for (filled += size; filled >= 8; filled -= 8, pending >>= 8) {
                *next++ = static_cast<std::uint8_t>(pending);
            }
        }
    }
    if (filled > 0) *next = static_cast<std::uint8_t>(pending);
    return bytes;
}

Coefficients unpack_bits(ByteView bytes, long count, int width) {
    Coefficients values(count);
    const std::uint8_t* next = bytes.data();
    std::uint64_t pending = 0;
    int filled = 0;
    for (auto& value : values) {
        for (int done = 0; done < width; done += 32) {
            const int size = std::min(width - done, 32);
            for (; filled < size; filled += 8) pending |= std::uint64_t{*next++} << filled;
            value |= static_cast<std::int64_t>(low_bits(pending, size) << done);
            pending >>= size;
            filled -= size;
        }
    }
    return values;
}

int width_of(std::int64_t q) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(q - 1)));
}

Coefficients first(const Coefficients& values, long count) {
    return {values.begin(), values.begin() + count};
}

long weight(const Coefficients& values) {
    return std::ssize(values) - std::ranges::count(values, 0);
}

bool is_ternary(const Coefficients& values) {
    return std::ranges::all_of(values, [](auto value) { return -1 <= value && value <= 1; });
}

}  // namespace ntru::reference
