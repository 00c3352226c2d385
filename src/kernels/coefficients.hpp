// A polynomial's coefficients in 16-bit lanes, and the loops that go over them.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "kernels/buffer.hpp"
#include "simd/vector.hpp"

NTRU_ISA_BEGIN

/// The sixteen lanes before the first coefficient and after the last are zero. Whoever writes whole
/// vectors restores that with `clear_padding`. A coefficient may be any 16-bit number; `Bounded`
/// is the type that says more.
class Coefficients {
public:
    /// The coefficients themselves are left for the caller to write.
    explicit Coefficients(int size) : values_(size) {
        I16{}.store(data() - lanes);
        clear_padding();
    }

    static Coefficients zero(int size) {
        Coefficients a(size);
        std::memset(a.data(), 0, size * sizeof(std::int16_t));
        return a;
    }

    static Coefficients copy_of(std::span<const std::int16_t> values) {
        Coefficients a(static_cast<int>(values.size()));
        std::memcpy(a.data(), values.data(), values.size_bytes());
        return a;
    }

    int size() const { return static_cast<int>(values_.size()); }
    std::int16_t* data() { return values_.data(); }
    const std::int16_t* data() const { return values_.data(); }
    std::span<std::int16_t> span() { return values_.span(); }
    std::span<const std::int16_t> span() const { return values_.span(); }
    std::int16_t& operator[](int i) { return values_[i]; }
    std::int16_t operator[](int i) const { return values_[i]; }

    /// Coefficients i to i + 15, for -16 ≤ i ≤ size.
    NTRU_INLINE I16 vector_at(int i) const { return I16::load(data() + i); }

    void clear_padding() { I16{}.store(data() + size()); }

private:
    Buffer<std::int16_t> values_;
};

template <typename Function, typename... Pointers>
NTRU_INLINE void map_vectors(Coefficients& result, Function function, const Pointers*... in) {
    std::int16_t* const out = result.data();
    for (int i = 0, size = result.size(); i < size; i += lanes) {
        function(I16::load(in + i)...).store(out + i);
    }
    result.clear_padding();
}

/// Replaces each vector of a by `function(it, the same vector of each other...)`.
template <typename Function, typename... Others>
NTRU_INLINE void update(Coefficients& a, Function function, const Others&... others) {
    map_vectors(a, function, a.data(), others.data()...);
}

/// `update`, into a new polynomial.
template <typename Function, typename... Others>
NTRU_INLINE Coefficients mapped(const Coefficients& a, Function function, const Others&... others) {
    Coefficients result(a.size());
    map_vectors(result, function, a.data(), others.data()...);
    return result;
}

/// The sum of the lanes, mod 2^16.
NTRU_INLINE std::int16_t sum_of_lanes(I16 a) {
    std::array<std::int16_t, lanes> values;
    a.store(values.data());
    std::int16_t sum = 0;
    for (const std::int16_t value : values) sum = static_cast<std::int16_t>(sum + value);
    return sum;
}

/// The sum of `function(coefficient)` mod 2^16. The function must map zero to zero.
template <typename Function>
NTRU_INLINE std::int16_t sum_over(const Coefficients& a, Function function) {
    I16 sums{};
    for (int i = 0; i < a.size(); i += lanes) sums = sums + function(a.vector_at(i));
    return sum_of_lanes(sums);
}

/// All ones in the lanes that are negative.
NTRU_INLINE I16 negative_mask(I16 a) { return shift_right_signed(a, 15); }

/// The number of nonzero coefficients.
inline int weight_of(const Coefficients& a) {
    return sum_over(a, [](I16 x) { return (x | (I16{} - x)) >> 15; });
}

/// The number of coefficients outside -1...1.
inline int count_not_ternary(const Coefficients& a) {
    return sum_over(a, [](I16 x) { return ((x + splat(1)) | (splat(1) - x)) >> 15; });
}

NTRU_ISA_END
