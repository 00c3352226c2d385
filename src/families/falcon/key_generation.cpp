// Key generation (specification, algorithm 5). It draws f and g as the designers' code does, so a
// seed gives the same keys there and here.
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "families/falcon/encoding.hpp"
#include "families/falcon/fourier.hpp"
#include "families/falcon/mod_q.hpp"
#include "ntru/ntru_equation.hpp"
#include "scheme/family_parts.hpp"
#include "symmetric/sponge_stream.hpp"

namespace ntru::falcon {
namespace {

using namespace portable;
using namespace portable::falcon;
using Small = std::vector<std::int16_t>;

constexpr int largest_degree = 1024;
constexpr int largest_coefficient = 127;

// The Gaussian of f and g at the largest degree. A sum of several samples serves a smaller one.
class KeyGaussian {
public:
    explicit KeyGaussian(ByteView seed) {
        stream_.absorb(seed);
        constexpr double variance = FalconValues::most_squared_length / (2 * largest_degree);
        std::array<double, std::tuple_size_v<decltype(tails_)> + 1> mass_above{};
        for (std::size_t k = tails_.size(); k > 0; --k) {
            mass_above[k - 1] =
                mass_above[k] + std::exp(-static_cast<double>(k * k) / (2 * variance));
        }
        zero_ = static_cast<std::uint64_t>(0x1p63 / (1 + 2 * mass_above[0]));
        for (std::size_t k = 0; k < tails_.size(); ++k) {
            tails_[k] = static_cast<std::uint64_t>(0x1p63 * (mass_above[k + 1] / mass_above[0]));
        }
    }

    /// The sum of its coefficients is odd, so its resultant with x^n + 1 is too.
    Small polynomial(int n) {
        Small a;
        for (int sum = 0; std::ssize(a) < n;) {
            int x = 0;
            for (int i = 0; i < largest_degree / n; ++i) x += sample();
            if (std::abs(x) > largest_coefficient || (std::ssize(a) == n - 1 && (sum + x) % 2 == 0))
                continue;
            a.push_back(static_cast<std::int16_t>(x));
            sum += x;
        }
        return a;
    }

private:
    // One word decides the sign and whether it is zero, and another its size.
    int sample() {
        constexpr std::uint64_t top = std::uint64_t{1} << 63;
        std::array<std::uint64_t, 2> words;
        stream_.squeeze({reinterpret_cast<std::uint8_t*>(words.data()), sizeof words});
        if (words[0] % top < zero_) return 0;
        int size = 1;
        for (const std::uint64_t tail : tails_) size += static_cast<int>(words[1] % top < tail);
        return words[0] >= top ? -size : size;
    }

    SpongeStream stream_{shake256_kind};
    std::uint64_t zero_;                   // Chances times 2^63: of zero,
    std::array<std::uint64_t, 28> tails_;  // and otherwise of a size above 1, 2, 3...
};

template <typename Integers>
bool fits(const Integers& a, int bits) {
    return std::ranges::all_of(a, [&](int x) { return std::abs(x) < 1 << (bits - 1); });
}

// The Gram-Schmidt norm is the greater of |(g, -f)| and |q·(f*, g*)/(ff* + gg*)|.
bool is_short(const Fourier& fourier, const Small& f, const Small& g) {
    const auto squared = [](const Small& a) {
        return std::inner_product(a.begin(), a.end(), a.begin(), 0);
    };
    if (squared(f) + squared(g) > FalconValues::most_squared_length) return false;
    const Spectrum f_hat = fourier.forward(f);
    const Spectrum g_hat = fourier.forward(g);
    double sum = 0;
    for (int j = 0; j < f_hat.size(); ++j) {
        sum += 1 / (f_hat.values()[j].norm() + g_hat.values()[j].norm());
    }
    return sum / f_hat.size() * FalconValues::q * FalconValues::q <
           FalconValues::most_squared_length;
}

// In variable time, and without wiping.
void generate_secret_key(MutableByteView key, const Values& set_values, RandomSource& random) {
    const FalconValues values = falcon_values(set_values);
    SecretBytes seed(48);
    random.draw(seed);
    KeyGaussian gaussian{seed};
    const Fourier fourier{values.n};
    const ModQ mod_q{values.n};
    while (true) {
        const Small f = gaussian.polynomial(values.n);
        const Small g = gaussian.polynomial(values.n);
        if (!fits(f, values.key_bits) || !fits(g, values.key_bits) || !is_short(fourier, f, g) ||
            ModQ::count_zeros(mod_q.transform(f)) != 0) {
            continue;
        }
        const auto solution =
            solve_ntru_equation({f.begin(), f.end()}, {g.begin(), g.end()}, FalconValues::q);
        if (!solution || !fits(solution->big_f, 8) || !fits(solution->big_g, 8)) continue;
        const Small big_f(solution->big_f.begin(), solution->big_f.end());
        return falcon_encoding::encode_secret_key(values, key, f, g, big_f);
    }
}

}  // namespace

NtlParts ntl_parts() { return {.generate_secret_key = generate_secret_key}; }

}  // namespace ntru::falcon
