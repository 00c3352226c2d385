// What the NTL engine's schemes share: byte strings and coefficient lists, as the specifications
// write them. That engine is not constant time and wipes nothing. It shares no arithmetic, sampling
// or packing with the fast engine, so that each is the other's test.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

#include "ntru/ring.hpp"
#include "ntru/scheme.hpp"
#include "scheme/family_parts.hpp"

namespace ntru::reference {

/// A scheme that shows its rings, so that a test can see how they multiply.
class RingScheme : public Scheme {
public:
    virtual std::vector<Ring> rings() const = 0;
};

Bytes draw(RandomSource& random, std::size_t size);

/// a ‖ b ‖ …
Bytes join(std::initializer_list<ByteView> parts);
/// Writes a ‖ b ‖ …, which must fill `out`.
void write(MutableByteView out, std::initializer_list<ByteView> parts);

/// Cuts off parts of the given sizes. The last part is the rest.
template <typename... Size>
std::array<ByteView, sizeof...(Size) + 1> split(ByteView bytes, Size... sizes) {
    const auto take = [&](std::size_t size) {
        const ByteView part = bytes.first(size);
        bytes = bytes.subspan(size);
        return part;
    };
    return {take(sizes)..., bytes};
}

/// Each value in `width` bits, lowest first; zeros pad the last byte.
Bytes pack_bits(const Coefficients& values, int width);
Coefficients unpack_bits(ByteView bytes, long count, int width);
inline std::size_t packed_size(long count, int width) { return (count * width + 7) / 8; }

/// The bits that a value mod q takes.
int width_of(std::int64_t q);

template <typename Function>
Coefficients map(Coefficients values, Function function) {
    for (auto& value : values) value = function(value);
    return values;
}

Coefficients first(const Coefficients& values, long count);
long weight(const Coefficients& values);
bool is_ternary(const Coefficients& values);

}  // namespace ntru::reference
