#include "reference/common.hpp"

#include <bit>
#include <stdexcept>

namespace ntru::reference {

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

Bytes pack_bits(const Coefficients& values, int width) {
    Bytes bytes(packed_size(std::ssize(values), width));
    std::size_t at = 0;
    for (const auto value : values) {
        for (int bit = 0; bit < width; ++bit, ++at) {
            bytes[at / 8] |= static_cast<std::uint8_t>((value >> bit & 1) << at % 8);
        }
    }
    return bytes;
}

Coefficients unpack_bits(ByteView bytes, long count, int width) {
    Coefficients values(count);
    std::size_t at = 0;
    for (auto& value : values) {
        for (int bit = 0; bit < width; ++bit, ++at) {
            value |= std::int64_t{bytes[at / 8] >> at % 8 & 1} << bit;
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
