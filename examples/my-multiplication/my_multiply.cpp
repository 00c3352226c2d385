// Karatsuba's method on 16-bit words. Replace it with the code that you want to test.
#include "my_multiply.hpp"

#include <cstddef>

namespace {

using Words = std::vector<std::uint16_t>;
using View = std::span<const std::uint16_t>;

Words schoolbook(View a, View b) {
    Words product(2 * a.size());
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            product[i + j] += static_cast<std::uint16_t>(std::uint32_t{a[i]} * b[j]);
        }
    }
    return product;
}

Words sum_of_halves(View a, std::size_t half) {
    Words sum(a.begin(), a.begin() + static_cast<std::ptrdiff_t>(half));
    for (std::size_t i = half; i < a.size(); ++i) sum[i - half] += a[i];
    return sum;
}

// The whole product, of twice the operands' length.
Words karatsuba(View a, View b) {
    if (a.size() <= 32) return schoolbook(a, b);
    const std::size_t half = (a.size() + 1) / 2;
    const Words low = karatsuba(a.first(half), b.first(half));
    const Words high = karatsuba(a.subspan(half), b.subspan(half));
    Words middle = karatsuba(sum_of_halves(a, half), sum_of_halves(b, half));
    for (std::size_t i = 0; i < low.size(); ++i) middle[i] -= low[i];
    for (std::size_t i = 0; i < high.size(); ++i) middle[i] -= high[i];

    Words product = low;
    product.insert(product.end(), high.begin(), high.end());
    for (std::size_t i = 0; i < middle.size(); ++i) product[half + i] += middle[i];
    return product;
}

}  // namespace

Words my_multiply(View a, View b) {
    const std::size_t n = a.size();
    Words product = karatsuba(a, b);
    for (std::size_t i = n; i < 2 * n; ++i) product[i - n] += product[i];  // x^n = 1
    product.resize(n);
    return product;
}
