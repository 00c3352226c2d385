// A bitonic sorting network, which merges ascending runs in pairs until one is left.
//
// To merge two runs, order each number with its mirror image: the first with the last, and so on
// inwards. Nothing in the lower half then exceeds anything in the upper, and each half is bitonic:
// up to a rotation, it rises and then falls. Ordering each number of a bitonic run with the one
// half a run away splits it in the same way, so such halving stages finish the merge.
//
// The numbers form a matrix with one of eight columns in each lane, and end up sorted column after
// column. A stage within the columns thus orders whole rows, and needs no shuffle. Only the last
// three merges, into runs of 2, 4 and 8 columns, cross lanes, in 1 + 2 + 3 = 6 stages.
//
// Halving needs an even length, but no power of two. So the number of rows is 5, 6, 7 or 8 times a
// power of two, which keeps the padding under a fifth. A run of 5 to 8 rows is a tile, and a small
// network of its own finishes it in registers.
#include "kernels/sort.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "kernels/pack.hpp"

NTRU_ISA_BEGIN
namespace {

constexpr int columns = 8;

struct Shape {
    int tile;
    int rows;
};

Shape shape_for(int count) {
    int tiles = 2;
    while (8 * tiles * columns < count) tiles *= 2;
    const int tile = std::max(5, (count + tiles * columns - 1) / (tiles * columns));
    return {tile, tile * tiles};
}

struct Network {
    std::array<std::array<int, 2>, 48> pairs{};
    int size = 0;

    /// Batcher's odd-even merge sort, without the comparators that reach past the end.
    constexpr void add_sort(int first, int count) {
        for (int run = 1; run < count; run *= 2) {
            for (int gap = run; gap >= 1; gap /= 2) {
                for (int i = gap % run; i + gap < count; ++i) {
                    const bool is_lower = (i - gap % run) / gap % 2 == 0;
                    if (is_lower && i / (2 * run) == (i + gap) / (2 * run)) {
                        pairs[size++] = {first + i, first + i + gap};
                    }
                }
            }
        }
    }

    /// Sorts a bitonic sequence: by halving while the count is even.
    constexpr void add_merge(int first, int count) {
        if (count % 2 == 1) return add_sort(first, count);
        for (int i = first; i < first + count / 2; ++i) pairs[size++] = {i, i + count / 2};
        add_merge(first, count / 2);
        add_merge(first + count / 2, count / 2);
    }
};

constexpr Network network_for(int count, bool bitonic) {
    Network network;
    bitonic ? network.add_merge(0, count) : network.add_sort(0, count);
    return network;
}

template <int Tile, bool Bitonic>
void finish_tiles(I32* row, int rows) {
    static constexpr Network network = network_for(Tile, Bitonic);
    for (I32* const end = row + rows; row != end; row += Tile) {
        std::array<I32, Tile> x;
#pragma GCC unroll 16
        for (int j = 0; j < Tile; ++j) x[j] = I32::load(row + j);
#pragma GCC unroll 48
        for (int i = 0; i < network.size; ++i)
            order(x[network.pairs[i][0]], x[network.pairs[i][1]]);
#pragma GCC unroll 16
        for (int j = 0; j < Tile; ++j) x[j].store(row + j);
    }
}

/// log₂ Radix halving stages on each run of `run` rows. With `Mirror` the first stage compares each
/// row with its mirror image, which merges two ascending halves.
template <int Radix, bool Mirror>
void halve(I32* row, int rows, int run) {
    constexpr int half = Radix / 2;
    const std::ptrdiff_t stride = run / Radix;
    for (I32* const end = row + rows; row != end; row += run) {
        for (std::ptrdiff_t i = 0; i < stride; ++i) {
            I32* const lower = row + i;
            I32* const upper = row + run / 2 + (Mirror ? stride - 1 - i : i);
            std::array<I32, Radix> x;
#pragma GCC unroll 4
            for (int j = 0; j < half; ++j) {
                const int partner = Mirror ? half - 1 - j : j;
                x[j] = I32::load(lower + j * stride);
                x[half + partner] = I32::load(upper + partner * stride);
                order(x[j], x[half + partner]);
            }
#pragma GCC unroll 2
            for (int gap = half / 2; gap >= 1; gap /= 2) {
#pragma GCC unroll 8
                for (int j = 0; j < Radix; ++j) {
                    if ((j & gap) == 0) order(x[j], x[j + gap]);
                }
            }
#pragma GCC unroll 4
            for (int j = 0; j < half; ++j) {
                x[j].store(lower + j * stride);
                x[half + j].store(upper + j * stride);
            }
        }
    }
}

template <int Tile, bool Mirror>
void merge_runs(I32* row, int rows, int run) {
    // Two tiles are finished together where they fit sixteen registers.
    constexpr int joint = Tile < 8 ? 2 * Tile : Tile;
    if (run == Tile) return finish_tiles<Tile, true>(row, rows);
    if (run == joint && !Mirror) return finish_tiles<joint, true>(row, rows);
    const int stages = std::countr_zero(static_cast<unsigned>(run / joint));
    const int radix = stages <= 1 ? 2 : stages == 2 || stages == 4 ? 4 : 8;
    if (radix == 2) halve<2, Mirror>(row, rows, run);
    if (radix == 4) halve<4, Mirror>(row, rows, run);
    if (radix == 8) halve<8, Mirror>(row, rows, run);
    merge_runs<Tile, false>(row, rows, run / radix);
}

/// The halving stages between the columns of one row, from a distance of `Gap` down.
template <int Gap>
NTRU_INLINE I32 halve_columns(I32 a) {
    if constexpr (Gap == 0) {
        return a;
    } else {
        I32 b = exchange_lanes<Gap>(a);
        order(a, b);
        return halve_columns<Gap / 2>(mix_lanes<Gap>(a, b));
    }
}

/// The stages that cross lanes when runs of `Run / 2` sorted columns are merged in pairs.
template <int Run>
void cross_columns(I32* row, int rows) {
    for (I32 *lower = row, *upper = row + rows - 1; lower < upper; ++lower, --upper) {
        I32 a = I32::load(lower);
        I32 b = exchange_lanes<Run - 1>(I32::load(upper));
        order(a, b);
        halve_columns<Run / 4>(mix_lanes<Run / 2>(a, b)).store(lower);
        halve_columns<Run / 4>(exchange_lanes<Run - 1>(mix_lanes<Run / 2>(b, a))).store(upper);
    }
}

template <int Tile>
void sort_matrix(I32* row, int rows) {
    finish_tiles<Tile, false>(row, rows);
    for (int run = 2 * Tile; run <= rows; run *= 2) merge_runs<Tile, true>(row, rows, run);
    for (const auto cross : {cross_columns<2>, cross_columns<4>, cross_columns<8>}) {
        cross(row, rows);
        merge_runs<Tile, false>(row, rows, rows);
    }
}

/// Transposes the low bits: sixteen rows' worth are gathered into a word, then spread over lanes.
void write_low_bits(std::int16_t* out, I32* row, int rows, int count) {
    const int bands = (rows + lanes - 1) / lanes;
    for (int band = 0; band < bands; ++band) {
        I32 packed{};
        for (int i = std::min(rows, (band + 1) * lanes) - 1; i >= band * lanes; --i) {
            packed = (packed << 2) | (I32::load(row + i) & splat32(3));
        }
        packed.store(row + band);
    }

    const auto* const words = reinterpret_cast<const std::uint32_t*>(row);
    for (int column = 0; column < columns; ++column) {
        // A column's last band may run into the next column, which then overwrites it.
        for (int band = 0; band < bands && column * rows + band * lanes < count; ++band) {
            spread_bit_pairs(words[band * columns + column])
                .store(out + column * rows + band * lanes);
        }
    }
}

}  // namespace

Buffer<std::uint32_t> make_sort_keys(int count) {
    Buffer<std::uint32_t> keys(shape_for(count).rows * columns);
    std::fill(keys.data() + count, keys.data() + keys.size(), 0x7FFFFFFFU);
    return keys;
}

Coefficients sort_low_bits(Buffer<std::uint32_t> keys, int count, int size) {
    static constexpr std::array by_tile{sort_matrix<5>, sort_matrix<6>, sort_matrix<7>,
                                        sort_matrix<8>};
    const Shape shape = shape_for(count);
    auto* const row = reinterpret_cast<I32*>(keys.data());
    by_tile[shape.tile - 5](row, shape.rows);

    Coefficients bits(size);
    write_low_bits(bits.data(), row, shape.rows, count);
    std::fill(bits.data() + count, bits.data() + size + lanes, std::int16_t{0});
    return bits;
}

NTRU_ISA_END
