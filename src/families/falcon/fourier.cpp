#include "families/falcon/fourier.hpp"

#include <numbers>
#include <utility>

NTRU_ISA_BEGIN
namespace falcon {
namespace {

// e^(iπk/n) for 0 ≤ k ≤ n, by Taylor's series: libraries differ in the last bit of a cosine.
Complex root_of_unity(int k, int n) {
    if (2 * k > n) return root_of_unity(n - k, n).conjugate() * -1;
    if (4 * k > n) {
        const Complex mirrored = root_of_unity(n / 2 - k, n);
        return {mirrored.im, mirrored.re};
    }
    const double x = std::numbers::pi * k / n;
    double cosine = 1;
    double sine = 1;
    for (int power = 18; power > 0; power -= 2) {
        cosine = 1 - cosine * x * x / (power * (power - 1));
        sine = 1 - sine * x * x / (power * (power + 1));
    }
    return {cosine, x * sine};
}

}  // namespace

Fourier::Fourier(int n) : n_(n), roots_re_(n / 2), roots_im_(n / 2), bit_reversal_(n / 2) {
    for (int half = 1; half <= n / 4; half *= 2) {
        for (int j = 0; j < half; ++j) {
            const Complex root = root_of_unity(4 * j + 1, 4 * half);
            roots_re_[half + j] = root.re;
            roots_im_[half + j] = root.im;
            // The level's transforms are interleaved, so each root serves a run of them.
            twiddles_re_.insert(twiddles_re_.end(), n / 4 / half, root.re);
            twiddles_im_.insert(twiddles_im_.end(), n / 4 / half, root.im);
        }
    }
    for (int i = 1; i < n / 2; ++i) bit_reversal_[i] = bit_reversal_[i / 2] / 2 + i % 2 * n / 4;
}

// n/2 transforms of degree 2, each of which is its value at i.
template <typename Number>
Spectrum Fourier::scattered(std::span<const Number> coefficients) const {
    Spectrum a(n_);
    const Complexes<double> out = a.values();
    for (int i = 0, size = a.size(); i < size; ++i) {
        out.set(bit_reversal_[i], {static_cast<double>(coefficients[i]),
                                   static_cast<double>(coefficients[size + i])});
    }
    return a;
}

// a(±ζ) = even(ζ²) ± ζ·odd(ζ²)
Spectrum Fourier::merge_all(Spectrum a) const {
    const int half = n_ / 4;
    Spectrum next(n_);
    for (std::size_t at = 0; at < twiddles_re_.size(); at += half, std::swap(a, next)) {
        const Complexes<const double> zeta{&twiddles_re_[at], &twiddles_im_[at]};
        const Complexes<double> in = a.values();
        const Complexes<double> out = next.values();
        NTRU_INDEPENDENT
        for (int i = 0; i < half; ++i) {
            const Complex even = in[2 * i];
            const Complex twisted = in[2 * i + 1] * zeta[i];
            out.set(i, even + twisted);
            out.set(half + i, even - twisted);
        }
    }
    return a;
}

// Undoes `merge_all`, apart from a factor of n/2.
Spectrum Fourier::split_all(Spectrum a) const {
    const int half = n_ / 4;
    Spectrum next(n_);
    for (std::size_t end = twiddles_re_.size(); end > 0; end -= half, std::swap(a, next)) {
        const Complexes<const double> zeta{&twiddles_re_[end - half], &twiddles_im_[end - half]};
        const Complexes<double> in = a.values();
        const Complexes<double> out = next.values();
        NTRU_INDEPENDENT
        for (int i = 0; i < half; ++i) {
            const Complex u = in[i];
            const Complex v = in[half + i];
            const Complex odd = (u - v) * zeta[i].conjugate();
            out.set(2 * i, u + v);
            out.set(2 * i + 1, odd);
        }
    }
    return a;
}

Spectrum Fourier::forward(std::span<const std::int16_t> coefficients) const {
    return merge_all(scattered(coefficients));
}

Spectrum Fourier::forward(std::span<const double> coefficients) const {
    return merge_all(scattered(coefficients));
}

void Fourier::inverse(std::span<std::int16_t> coefficients, Spectrum a) const {
    const Spectrum pairs = split_all(std::move(a));
    const double scale = 2.0 / n_;
    for (int i = 0, size = pairs.size(); i < size; ++i) {
        const Complex pair = pairs.values()[bit_reversal_[i]] * scale;
        coefficients[i] = static_cast<std::int16_t>(Rounded{pair.re}.integer());
        coefficients[size + i] = static_cast<std::int16_t>(Rounded{pair.im}.integer());
    }
}

void Fourier::inverse(std::span<double> coefficients, Spectrum a) const {
    const Spectrum pairs = split_all(std::move(a));
    const double scale = 2.0 / n_;
    for (int i = 0, size = pairs.size(); i < size; ++i) {
        const Complex pair = pairs.values()[bit_reversal_[i]] * scale;
        coefficients[i] = pair.re;
        coefficients[size + i] = pair.im;
    }
}

}  // namespace falcon
NTRU_ISA_END
