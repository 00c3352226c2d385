// Divsteps mod 2 and mod 3, on 256 coefficients per vector.
//
// A polynomial takes M vectors per bit plane. Coefficient i is in vector i mod M, at place i / M;
// place k is lane k mod 16, bit k / 16. So a shift by one coefficient renames the vectors, and
// moves bits in only one of them.
#include <array>
#include <utility>

#include "core/secret.hpp"
#include "kernels/invert.hpp"

NTRU_ISA_BEGIN
namespace {

constexpr int places = 16 * lanes;

/// The plane's first bit, as a mask in every lane.
NTRU_INLINE I16 first_bit(I16 plane) { return negative_mask(splat_first_lane(plane) << 15); }

// A field element is one bit of each plane. Plane 0 says whether it is nonzero.
struct Mod2 {
    using Planes = std::array<I16, 1>;

    /// -g₀/f₀. Here f₀ is always 1.
    static NTRU_INLINE Planes multiplier(const Planes& g0, const Planes& /*f0*/) { return g0; }

    static NTRU_INLINE Planes add_multiple(const Planes& a, const Planes& b, const Planes& c) {
        return {a[0] ^ (b[0] & c[0])};
    }
};

// Plane 1 is the sign, and is arbitrary where the element is zero.
struct Mod3 {
    using Planes = std::array<I16, 2>;

    static NTRU_INLINE Planes multiplier(const Planes& g0, const Planes& f0) {
        return {g0[0], ~(g0[1] ^ f0[1])};
    }

    static NTRU_INLINE Planes add_multiple(const Planes& a, const Planes& b, const Planes& c) {
        const I16 nonzero = b[0] & c[0];
        const I16 sign = b[1] ^ c[1];
        // Where both are nonzero, this marks equal signs: the sum is then of the other sign.
        const I16 flip = a[0] & (a[1] ^ sign ^ nonzero);
        return {(a[0] ^ nonzero) | flip, sign ^ flip};
    }
};

template <typename Field>
constexpr int plane_count = sizeof(typename Field::Planes) / sizeof(I16);

/// Spreads a[degree], ..., a[0] over m groups of planes. In -1, bits 0 and 1 are both set.
void slice(void* out, int m, int planes, const Coefficients& a, int degree) {
    Coefficients reversed = Coefficients::zero(m * places);
    for (int i = 0; i <= degree; ++i) reversed[i] = a[degree - i];

    Coefficients words(m * lanes);
    for (int plane = 0; plane < planes; ++plane) {
        for (int at = 0; at < m * lanes; at += lanes) {
            I16 bits{};
            for (int bit = 15; bit >= 0; --bit) {
                bits =
                    bits + bits + ((reversed.vector_at(bit * m * lanes + at) >> plane) & splat(1));
            }
            bits.store(&words[at]);
        }
        for (int j = 0; j < m; ++j) {
            auto* const vector = static_cast<char*>(out) + (j * planes + plane) * sizeof(I16);
            for (int lane = 0; lane < lanes; ++lane) {
                std::memcpy(vector + 2 * lane, &words[lane * m + j], 2);
            }
        }
    }
}

/// Undoes `slice`, negating where the mask `negate` is set.
void unslice(Coefficients& out, int degree, const void* in, int m, int planes, I16 negate) {
    Coefficients words = Coefficients::zero(2 * m * lanes);
    for (int plane = 0; plane < planes; ++plane) {
        for (int j = 0; j < m; ++j) {
            const auto* vector = static_cast<const char*>(in) + (j * planes + plane) * sizeof(I16);
            for (int lane = 0; lane < lanes; ++lane) {
                std::memcpy(&words[(plane * lanes + lane) * m + j], vector + 2 * lane, 2);
            }
        }
    }
    Coefficients reversed(m * places);
    for (int at = 0; at < m * lanes; at += lanes) {
        I16 nonzero = words.vector_at(at);
        I16 negative = nonzero & (words.vector_at(m * lanes + at) ^ negate);
        for (int bit = 15; bit >= 0; --bit, nonzero = nonzero << 1, negative = negative << 1) {
            ((nonzero >> 15) | negative_mask(negative)).store(&reversed[bit * m * lanes + at]);
        }
    }
    for (int i = 0; i <= degree; ++i) out[i] = reversed[degree - i];
}

template <typename Planes>
NTRU_INLINE Planes select_planes(I16 mask, const Planes& a, Planes b) {
#pragma GCC unroll 2
    for (std::size_t i = 0; i < b.size(); ++i) b[i] = select(mask, a[i], b[i]);
    return b;
}

struct Ending {
    I16 minus_delta;
    I16 f0_sign;
};

/// Reads f and g from `sliced`, and leaves v there. It calls nothing, so that all can stay in
/// registers.
template <typename Field, int M>
void run_divsteps(Ending& ending, I16* sliced, int steps) {
    using Planes = typename Field::Planes;
    constexpr int planes = plane_count<Field>;
    std::array<Planes, M> f;
    std::array<Planes, M> g;
#pragma GCC unroll 16
    for (int i = 0; i < M * planes; ++i) {
        f[i / planes][i % planes] = I16::load(sliced + i);
        g[i / planes][i % planes] = I16::load(sliced + M * planes + i);
    }
    std::array<Planes, M> v{};
    std::array<Planes, M> r{};
    r[0][0] = slide_up(splat(1), I16{});
    Planes f0{splat(-1)};
    I16 minus_delta = splat(-1);

    for (int step = 0; step < steps; ++step) {
        Planes g0;
        Planes v_first = v[M - 1];
#pragma GCC unroll 2
        for (int i = 0; i < planes; ++i) {
            g0[i] = first_bit(g[0][i]);
            v_first[i] = slide_up(v_first[i] + v_first[i], v_first[i]);
        }
        const I16 swap = negative_mask(minus_delta) & g0[0];
        const Planes c = Field::multiplier(g0, f0);
        minus_delta = (minus_delta ^ swap) + ~swap;
        f0 = select_planes(swap, g0, f0);

        Planes g_last;
#pragma GCC unroll 8
        for (int j = 0; j < M; ++j) {
            const Planes sum = Field::add_multiple(g[j], f[j], c);
            f[j] = select_planes(swap, g[j], f[j]);
            (j == 0 ? g_last : g[j - 1]) = sum;
        }
#pragma GCC unroll 2
        for (int i = 0; i < planes; ++i) g[M - 1][i] = slide_down(g_last[i], g_last[i] >> 1);

#pragma GCC unroll 8
        for (int j = M - 1; j >= 0; --j) {
            const Planes shifted = j == 0 ? v_first : v[j - 1];
            v[j] = select_planes(swap, r[j], shifted);
            r[j] = Field::add_multiple(r[j], shifted, c);
        }
    }

#pragma GCC unroll 16
    for (int i = 0; i < M * planes; ++i) v[i / planes][i % planes].store(sliced + i);
    ending = {minus_delta, planes == 2 ? f0.back() : I16{}};
}

template <typename Field>
Inverse invert(const Coefficients& a, const Coefficients& modulus) {
    static constexpr std::array by_size{run_divsteps<Field, 1>, run_divsteps<Field, 2>,
                                        run_divsteps<Field, 3>, run_divsteps<Field, 4>,
                                        run_divsteps<Field, 5>, run_divsteps<Field, 6>,
                                        run_divsteps<Field, 7>, run_divsteps<Field, 8>};
    static_assert(by_size.size() * places == max_kernel_degree);
    constexpr int planes = plane_count<Field>;
    const int degree = modulus.size() - 1;
    const int m = degree / places + 1;

    Buffer<I16> sliced(2 * m * planes);
    slice(sliced.data(), m, planes, modulus, degree);
    slice(sliced.data() + m * planes, m, planes, a, degree - 1);
    Ending ending;
    by_size[m - 1](ending, sliced.data(), 2 * degree - 1);

    const std::int16_t minus_delta = sum_of_lanes(slide_up(ending.minus_delta, I16{}));
    Coefficients inverse = Coefficients::zero(a.size());
    unslice(inverse, degree - 1, sliced.data(), m, planes, ending.f0_sign);
    return {{std::move(inverse), Bound{1}}, ~nonzero_mask(minus_delta)};
}

}  // namespace

Inverse invert_mod_2(const Coefficients& a, const Coefficients& modulus) {
    return invert<Mod2>(a, modulus);
}

Inverse invert_mod_3(const Coefficients& a, const Coefficients& modulus) {
    return invert<Mod3>(a, modulus);
}

NTRU_ISA_END
