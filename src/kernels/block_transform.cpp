#include "kernels/block_transform.hpp"

#include <algorithm>
#include <array>

#include "kernels/lazy_residue.hpp"

NTRU_ISA_BEGIN
namespace {

// Node k of any level of the splitting tree is a residue mod y^2m - w[k]², where w[k] is a 256th
// root of unity to the power of k's seven bits reversed. Its butterflies use w[k], and its children
// 2k and 2k + 1 are the residues mod y^m - w[k] and y^m + w[k].
struct Roots {
    Repeated p;
    Repeated reciprocal;
    Repeated p_inverse;
    Factor half;
    std::array<Repeated, 4> plain;  // The first roots, without the Montgomery factor.
    std::array<Factor, 128> forward;
    std::array<Factor, 128> inverse;

    NTRU_INLINE LazyField field() const { return {splat(p), splat(reciprocal)}; }
};

constexpr Roots roots_mod(int p) {
    const OddModulus modulus{p};
    int non_square = 2;
    while (modulus.power(non_square, p / 2) == 1) ++non_square;
    const int root = modulus.power(non_square, (p - 1) / 256);

    Roots roots{Repeated::of(p),
                Repeated::of(rough_reciprocal(p)),
                Repeated::of(modulus.inverse_mod_2_16()),
                modulus.factor((p + 1) / 2),
                {},
                {},
                {}};
    for (int k = 0; k < 128; ++k) {
        int exponent = 0;
        for (int bit = 0; bit < 7; ++bit) exponent |= (k >> bit & 1) << (6 - bit);
        if (k < 4) roots.plain[k] = Repeated::of(modulus.power(root, exponent));
        roots.forward[k] = modulus.factor(modulus.power(root, exponent));
        roots.inverse[k] = modulus.factor(modulus.power(root, 256 - exponent));
    }
    return roots;
}

constexpr std::array<Roots, 4> all_roots{
    roots_mod(transform_primes[0]), roots_mod(transform_primes[1]), roots_mod(transform_primes[2]),
    roots_mod(transform_primes[3])};

// The bounds between passes. Any value from `reduced_bound` up is safe; these need the fewest
// reductions.
constexpr int small_bound = 2900;  // Up to here, 16 blocks need no reduction until their end.
constexpr int after_small_columns = 4 * small_bound;
constexpr int after_columns = 4 * reduced_bound;
constexpr int after_inverse_pass = 2 * reduced_bound;

// `multiply_blocks` sums 16 products of reduced values into s, and returns (s - m·p)/2^16 for the
// signed 16-bit m that makes this exact. That is at most |s|/2^16 + p/2. Both divisions below round
// down, so each needs 1 more: the largest prime adds 3968 + 2 = 3970 to the first term.
constexpr int after_blocks =
    lanes * reduced_bound * reduced_bound / 65536 + transform_primes[0] / 2 + 2;

/// Butterflies on values that are in registers. `Top` says that the node's index is a constant, so
/// that a product by w[0] = 1 can be left out.
template <bool Top>
struct Tree {
    const Roots& roots;
    LazyField field;

    NTRU_INLINE Lazy twist(Lazy a, const std::array<Factor, 128>& w, int node) const {
        if (Top && (node == 0 || a.bound == 0)) return a;
        // A ternary value times a centred root needs no reduction.
        if (Top && a.bound == 1)
            return {a.value * splat(roots.plain[node]), transform_primes[0] / 2};
        return field.times(a, splat(w[node]));
    }

    template <int Size>
    NTRU_INLINE void forward(Lazy* x, int node) const {
        if constexpr (Size > 1) {
            constexpr int half = Size / 2;
#pragma GCC unroll 4
            for (int j = 0; j < half; ++j) {
                x[j + half] = twist(x[j + half], roots.forward, node);
                field.butterfly(x[j], x[j + half]);
            }
            forward<half>(x, 2 * node);
            forward<half>(x + half, 2 * node + 1);
        }
    }

    /// Van der Hoeven's truncated inverse. The first `Known` values are evaluations, and the rest
    /// are coefficients times `Size`; the first `Known` become such coefficients too.
    ///
    /// Let a and b be the node's coefficients j and j + half. Its children's coefficients j are
    /// l = a + w·b and r = a - w·b, and any two of these four give the others.
    /// - If the left child's evaluations are all known, inverting it gives every l. Where b is
    ///   known too, r = l - 2w·b and 2a = l + r. Those r are the coefficients that the right child
    ///   needs. Inverting it gives the other r, and then 2a = l + r and 2b = (l - r)/w.
    /// - If not, every b is known. Where a is too, l = a + w·b. Those l are the coefficients that
    ///   the left child needs. Inverting it gives the other l, and then a = l - w·b.
    /// A child's coefficients are times `half`, so x holds half·l and half·r, but Size·a and
    /// Size·b. That supplies each factor 2 in the first case, and costs a halving and a doubling in
    /// the second.
    template <int Size, int Known = Size>
    NTRU_INLINE void inverse(Lazy* x, int node) const {
        constexpr int half = Size / 2;
        if constexpr (Size > 1 && Known >= half) {
            inverse<half>(x, 2 * node);
#pragma GCC unroll 4
            for (int j = Known - half; j < half; ++j) {
                x[j + half] = field.subtract(x[j], twist(x[j + half], roots.forward, node));
                x[j] = field.add(x[j], x[j + half]);
            }
            join<half, Known - half>(x, node);
        } else if constexpr (Size > 1 && Known > 0) {
#pragma GCC unroll 4
            for (int j = 0; j < half; ++j) {
                x[j + half] = twist(x[j + half], roots.forward, node);
                if (j >= Known) x[j] = field.times(field.add(x[j], x[j + half]), splat(roots.half));
            }
            inverse<half, Known>(x, 2 * node);
#pragma GCC unroll 4
            for (int j = 0; j < Known; ++j) {
                x[j] = field.add(x[j], field.subtract(x[j], x[j + half]));
            }
        }
    }

    /// Inverts the right child, then the first `Count` butterflies of the node.
    template <int Half, int Count>
    NTRU_INLINE void join(Lazy* x, int node) const {
        inverse<Half, Count>(x + Half, 2 * node + 1);
#pragma GCC unroll 4
        for (int j = 0; j < Count; ++j) {
            field.butterfly(x[j], x[j + Half]);
            x[j + Half] = twist(x[j + Half], roots.inverse, node);
        }
    }
};

enum class Direction { forward, inverse };

/// log₂ Radix levels of the tree in one trip through memory, for all its `nodes` nodes.
template <Direction Way, int Radix, int Stride, int InBound, int OutBound>
void pass(std::int16_t* data, int nodes, const Roots& roots) {
    const Tree<false> tree{roots, roots.field()};
    for (int node = 0; node < nodes; ++node, data += Radix * Stride * lanes) {
#pragma GCC unroll 1
        for (std::int16_t* at = data; at < data + Stride * lanes; at += lanes) {
            std::array<Lazy, Radix> x;
#pragma GCC unroll 8
            for (int j = 0; j < Radix; ++j) x[j] = {I16::load(at + j * Stride * lanes), InBound};
            if constexpr (Way == Direction::forward) {
                tree.forward<Radix>(x.data(), node);
            } else {
                tree.inverse<Radix>(x.data(), node);
            }
#pragma GCC unroll 8
            for (int j = 0; j < Radix; ++j) {
                tree.field.at_most(x[j], OutBound).store(at + j * Stride * lanes);
            }
        }
    }
}

/// What is known of an operand's size.
enum class Input { ternary, small, reduced, any };

constexpr int bound_after_columns(Input size) {
    return size <= Input::small ? after_small_columns : after_columns;
}

/// The top three levels. The upper half of the input is zero, so the first level is a copy.
template <int Rows, Input Size>
void forward_columns(std::int16_t* out, const Coefficients& a, bool arrange, int row_length,
                     const Roots& roots) {
    const Tree<true> tree{roots, roots.field()};
    const std::int16_t* const in = a.data();
    constexpr int bound = Size == Input::ternary ? 1
                          : Size == Input::small ? small_bound
                                                 : reduced_bound;
    constexpr int filled = (Rows + 1) / 2;
    // The vector after the operand's end is zero, and stands in for all later ones.
    const int size = a.size();
    for (int i = 0; i < row_length; i += lanes) {
        std::array<Lazy, 8> x{};
#pragma GCC unroll 4
        for (int j = 0; j < filled; ++j) {
            const I16 value = I16::load(in + std::min(j * row_length + i, size));
            x[j] = {arrange ? arrange_taps(value) : value, bound};
            if (Size == Input::any) x[j] = tree.field.reduced(x[j]);
            x[j + 4] = x[j];
        }
        tree.forward<4>(x.data(), 0);
        tree.forward<4>(x.data() + 4, 1);
#pragma GCC unroll 8
        for (int j = 0; j < Rows; ++j) {
            tree.field.at_most(x[j], bound_after_columns(Size)).store(out + j * row_length + i);
        }
    }
}

template <int Rows>
void inverse_columns(std::int16_t* data, int row_length, const Roots& roots) {
    const Tree<true> tree{roots, roots.field()};
    for (std::int16_t* at = data; at < data + row_length; at += lanes) {
        std::array<Lazy, 8> x{};  // The product's coefficients beyond the last row are zero.
#pragma GCC unroll 8
        for (int j = 0; j < Rows; ++j) x[j] = {I16::load(at + j * row_length), after_inverse_pass};
        tree.inverse<8, Rows>(x.data(), 0);
#pragma GCC unroll 8
        for (int j = 0; j < Rows; ++j) {
            tree.field.at_most(x[j], BlockTransform::output_bound).store(at + j * row_length);
        }
    }
}

/// Multiplies the blocks of b by those of a, each mod its x^16 - ζ, and divides by 2^16.
template <bool Arranged>
void multiply_blocks(std::int16_t* out, const std::int16_t* a, const std::int16_t* b, int blocks,
                     const Roots& roots) {
    const auto block_of_b = [b](std::ptrdiff_t i) {
        return Arranged ? arrange_taps(I16::load(b + i * lanes)) : I16::load(b + i * lanes);
    };
    const I16 p = splat(roots.p);
    const I16 p_inverse = splat(roots.p_inverse);

    // A window is ζ·block ‖ block. They are written some blocks ahead, since a load across two
    // recent stores would stall.
    constexpr std::ptrdiff_t ahead = 4;
    alignas(64) std::array<std::array<std::int16_t, 2 * lanes>, 2 * ahead> windows;
    for (std::ptrdiff_t i = -ahead; i < blocks; i += 2) {
        if (i + ahead < blocks) {
            const VectorFactor zeta = splat(roots.forward[(i + ahead) >> 1]);
            auto* const window = &windows[(i + ahead) & (2 * ahead - 1)];
            const I16 even = block_of_b(i + ahead);
            const I16 odd = block_of_b(i + ahead + 1);
            multiply_mod(even, zeta, p).store(&window[0][0]);
            even.store(&window[0][lanes]);
            (I16{} - multiply_mod(odd, zeta, p)).store(&window[1][0]);
            odd.store(&window[1][lanes]);
        }
        if (i < 0) continue;
#pragma GCC unroll 2
        for (int j = 0; j < 2; ++j) {
            const auto [low, high] =
                convolve(windows[(i & (2 * ahead - 1)) + j].data(), a + (i + j) * lanes);
            (high - multiply_high(low * p_inverse, p)).store(out + (i + j) * lanes);
        }
    }
}

template <int Blocks, int InBound>
void forward_rows(std::int16_t* data, int rows, const Roots& roots) {
    constexpr auto way = Direction::forward;
    if constexpr (Blocks == 8) {
        pass<way, 8, 1, InBound, reduced_bound>(data, rows, roots);
    } else {
        constexpr int between = Blocks == 16 && InBound == after_columns ? 17500 : 21500;
        pass<way, Blocks / 4, 4, InBound, between>(data, rows, roots);
        pass<way, 4, 1, between, reduced_bound>(data, rows * Blocks / 4, roots);
    }
}

template <int Blocks>
void inverse_rows(std::int16_t* data, int rows, const Roots& roots) {
    constexpr auto way = Direction::inverse;
    if constexpr (Blocks == 8) {
        pass<way, 8, 1, after_blocks, after_inverse_pass>(data, rows, roots);
    } else {
        pass<way, 4, 1, after_blocks, after_inverse_pass>(data, rows * Blocks / 4, roots);
        pass<way, Blocks / 4, 4, after_inverse_pass, after_inverse_pass>(data, rows, roots);
    }
}

template <Input Size>
void forward_all(std::int16_t* out, const Coefficients& a, bool arrange, int rows, int row_blocks,
                 const Roots& roots) {
    const int row_length = row_blocks * lanes;
    if (rows == 5) forward_columns<5, Size>(out, a, arrange, row_length, roots);
    if (rows == 6) forward_columns<6, Size>(out, a, arrange, row_length, roots);
    if (rows == 7) forward_columns<7, Size>(out, a, arrange, row_length, roots);
    if (rows == 8) forward_columns<8, Size>(out, a, arrange, row_length, roots);
    constexpr int bound = bound_after_columns(Size);
    if (row_blocks == 8) forward_rows<8, bound>(out, rows, roots);
    if (row_blocks == 16) forward_rows<16, bound>(out, rows, roots);
    if (row_blocks == 32) forward_rows<32, bound>(out, rows, roots);
}

}  // namespace

BlockTransform::BlockTransform(int length) {
    while (8 * row_blocks_ * lanes < length) row_blocks_ *= 2;
    const int row_length = row_blocks_ * lanes;
    rows_ = std::max(5, (length + row_length - 1) / row_length);
}

void BlockTransform::forward(std::int16_t* out, const Bounded& a, int prime, Role role) const {
    const int bound = a.bound().magnitude;
    const auto run = bound <= 1               ? forward_all<Input::ternary>
                     : bound <= small_bound   ? forward_all<Input::small>
                     : bound <= reduced_bound ? forward_all<Input::reduced>
                                              : forward_all<Input::any>;
    run(out, a, role == Role::first, rows_, row_blocks_, all_roots[prime]);
}

void BlockTransform::multiply(std::int16_t* out, const std::int16_t* first, const std::int16_t* b,
                              Role b_role, int prime) const {
    static constexpr std::array rows{inverse_rows<8>, inverse_rows<16>, inverse_rows<32>};
    static constexpr std::array columns{inverse_columns<5>, inverse_columns<6>, inverse_columns<7>,
                                        inverse_columns<8>};
    const auto blocks = b_role == Role::first ? multiply_blocks<true> : multiply_blocks<false>;
    blocks(out, first, b, rows_ * row_blocks_, all_roots[prime]);
    rows[row_blocks_ / 16](out, rows_, all_roots[prime]);
    columns[rows_ - 5](out, row_blocks_ * lanes, all_roots[prime]);
}

NTRU_ISA_END
