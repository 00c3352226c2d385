#include "kernels/sparse.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/secret.hpp"
#include "kernels/pack.hpp"
#include "kernels/wrap.hpp"

NTRU_ISA_BEGIN
namespace {

NTRU_INLINE I16 lane_numbers() {
    static constexpr std::array<std::int16_t, lanes> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                             8, 9, 10, 11, 12, 13, 14, 15};
    return I16::load(numbers.data());
}

/// Negative where two numbers under 2^15 are equal.
NTRU_INLINE I16 sign_if_equal(I16 a, I16 b) { return (a ^ b) - splat(1); }

/// Moves each value down by its distance, which rises along the list, and drops those whose
/// distance is -1. Moving by one bit of the distance at a time, lowest first, no two ever meet.
void close_gaps(Coefficients& values, Coefficients distances, int most) {
    const auto unless_dropped = [](I16 x, I16 distance) { return x & ~negative_mask(distance); };
    update(values, unless_dropped, distances);
    update(distances, unless_dropped, distances);
    const int size = values.size();
    std::int16_t* const value = values.data();
    std::int16_t* const distance = distances.data();
    for (int bit = 0; most >> bit != 0; ++bit) {
        for (int i = 0; i < size; i += lanes) {
            const int from = std::min(i + (1 << bit), size);
            const I16 leaves = negative_mask(I16::load(distance + i) << (15 - bit));
            const I16 arrives = negative_mask(I16::load(distance + from) << (15 - bit));
            for (std::int16_t* const list : {value, distance}) {
                ((I16::load(list + i) & ~leaves) | (I16::load(list + from) & arrives))
                    .store(list + i);
            }
        }
    }
}

/// For each candidate, one more than the index of the last equal one before it. It is 0 or less
/// if there is none.
Coefficients last_twins(const Coefficients& candidates) {
    Coefficients twins(candidates.size());
    const std::int16_t* const all = candidates.data();
    for (int i = 0; i < candidates.size(); i += lanes) {
        const I16 these = I16::load(all + i);
        const I16 first = lane_numbers() + splat(i + 1);
        I16 twin{};
#pragma GCC unroll 4
        for (int back = i + lanes - 1; back > 0; --back) {
            const I16 equal = negative_mask(sign_if_equal(these, I16::load(all + i - back)));
            twin = select(equal, first - splat(back), twin);
        }
        twin.store(&twins[i]);
    }
    return twins;
}

}  // namespace

// Chernoff's bound on a sum of geometric waits: P(T > k) ≤ E[z^T] / z^k for any z at which the
// expectation exists.
int enough_trials(std::span<const double> chances) {
    const double limit = 1 / (1 - *std::min_element(chances.begin(), chances.end()));
    double fewest = HUGE_VAL;
    for (const double share : {0.25, 0.5, 0.75}) {
        const double z = std::pow(limit, share);
        double log_odds = 80 * std::numbers::ln2;
        for (const double p : chances) log_odds += std::log(p * z / (1 - (1 - p) * z));
        fewest = std::min(fewest, log_odds / std::log(z));
    }
    return static_cast<int>(std::ceil(fewest));
}

// A candidate is new unless it has a twin since its list began.
Coefficients distinct_places(Coefficients candidates, std::span<const int> weights) {
    std::array<int, 3> ends{};
    int total = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        ends[i] = total += i < weights.size() ? 2 * weights[i] : 0;
    }
    Coefficients distances = last_twins(candidates);
    update(
        distances,
        [](I16 twin, I16 x) {
            return select(negative_mask(sign_if_equal(x, splat(no_place))), x, twin);
        },
        candidates);

    // A new candidate's twin gives way to the count of rejected ones before it, and any other to
    // -1.
    std::int16_t* const distance = distances.data();
    for (int k = 0, count = 0, start = 0, size = candidates.size(); k < size; ++k) {
        const int is_old = opaque((start - distance[k]) >> 31);
        distance[k] = static_cast<std::int16_t>((k - count) | is_old);
        const int ends_list =
            opaque((((count ^ (ends[0] - 1)) - 1) | ((count ^ (ends[1] - 1)) - 1)) >> 31);
        start += (k + 1 - start) & ends_list & ~is_old;
        count += 1 + is_old;
    }
    close_gaps(candidates, std::move(distances), candidates.size() - total);
    return Coefficients::copy_of(candidates.span().first(total));
}

// The places are marked in a string of two bits a coefficient, which is an eighth of the vectors.
Bounded ternary_at(std::span<const std::int16_t> places, int n, int sign) {
    constexpr int group = 4;  // Vectors of marks that stay in registers.
    constexpr int per_vector = 8 * lanes;
    const int first_code = sign > 0 ? 1 : 2;
    const std::size_t half = places.size() / 2;
    std::array<std::uint32_t, max_kernel_degree / lanes> marks;
    for (int start = 0; start < n; start += group * per_vector) {
        std::array<I16, group> words{};
        for (std::size_t i = 0; i < places.size(); ++i) {
            const I16 mark = splat((i < half ? first_code : 3 - first_code) << 2 * (places[i] & 7));
            const I16 word = splat((places[i] ^ start) >> 3) ^ lane_numbers();
#pragma GCC unroll 4
            for (int v = 0; v < group; ++v) {
                words[v] = words[v] | (mark & negative_mask(sign_if_equal(word, splat(v * lanes))));
            }
        }
        for (int v = 0; v < group; ++v) words[v].store(&marks[(start + v * per_vector) / lanes]);
    }
    Coefficients a(n);
    std::int16_t* const out = a.data();
    for (int i = 0; i < n; i += lanes) {
        const I16 code = spread_bit_pairs(marks[i / lanes]);
        ((code & splat(1)) - (code >> 1)).store(out + i);
    }
    a.clear_padding();
    return {std::move(a), Bound{1, static_cast<int>(places.size())}};
}

void keep_bytes_under_243(Buffer<std::uint8_t>& bytes, int most_rejected) {
    const int size = static_cast<int>(bytes.size());
    Coefficients values(size);
    Coefficients distances(size);
    for (int i = 0; i < size; i += lanes) load_bytes(&bytes[i]).store(&values[i]);
    const std::uint8_t* const byte = bytes.data();
    std::int16_t* const distance = distances.data();
    for (int i = 0, rejected = 0; i < size; ++i) {
        const int is_rejected = opaque((242 - byte[i]) >> 31);
        distance[i] = static_cast<std::int16_t>(rejected | is_rejected);
        rejected -= is_rejected;
    }
    close_gaps(values, std::move(distances), most_rejected);
    for (int i = 0; i < size; i += lanes) store_low_bytes(&bytes[i], values.vector_at(i));
}

NTRU_ISA_END
