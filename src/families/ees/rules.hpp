// The values of an ntru-ees set, and the constant parts of its keys.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "params/definition.hpp"

namespace ntru {

struct EesValues {
    using Header = std::array<std::uint8_t, 4>;
    static constexpr std::size_t secret_size = 32;

    int n;
    int q;
    std::vector<int> weights;  // Of F and r: one, or three for the product form.
    int dg;
    int dm0;
    std::size_t salt_size;
    int c;
    int min_calls_r;
    bool uses_sha1;
    std::array<std::uint8_t, 3> oid;

    bool is_product() const { return weights.size() > 1; }

    /// The sum of the magnitudes of F's or r's coefficients, at most.
    int terms() const {
        return is_product() ? 4 * weights[0] * weights[1] + 2 * weights[2] : 2 * weights[0];
    }

    /// The length has one byte.
    std::size_t max_message_size() const {
        return std::min<std::size_t>(n / 2 * 3 / 8 - 1 - salt_size, 255);
    }

    static Header big_endian(int first, int second);
    Header header() const { return big_endian(n, q); }
    std::uint8_t key_flags() const { return is_product() ? 7 : 3; }

    /// Nothing if the key begins with `header()`.
    std::optional<std::string> why_wrong_header(ByteView public_key) const;
    void require_header(ByteView public_key) const;
};

EesValues ees_values(const Values& values);

}  // namespace ntru
