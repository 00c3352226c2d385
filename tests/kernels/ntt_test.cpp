#include <gtest/gtest.h>

#include <random>
#include <type_traits>
#include <vector>

#include "kernels/bounded.hpp"
#include "kernels/negacyclic_ntt.hpp"

namespace ntru::portable {
namespace {

template <typename A>
constexpr bool goes_forward = requires(const NegacyclicNtt& ntt, A a) {
    ntt.forward(std::move(a));
};
template <typename A>
constexpr bool goes_back = requires(const NegacyclicNtt& ntt, A a) {
    ntt.inverse(std::move(a));
};
template <typename A, typename B>
constexpr bool multiplies = requires(const NegacyclicNtt& ntt, A a, B b) {
    ntt.pointwise(a, b);
};

static_assert(goes_forward<Coefficients> && !goes_forward<NttValues>);
static_assert(goes_back<NttValues> && !goes_back<Coefficients> && !goes_back<Bounded>);
static_assert(multiplies<NttValues, NttValues>);
static_assert(!multiplies<Coefficients, NttValues> && !multiplies<NttValues, Coefficients>);
static_assert(!std::is_constructible_v<NttValues, Coefficients>);
static_assert(!std::is_convertible_v<NttValues, const Coefficients&>);

using Values = std::vector<std::int16_t>;

Values values_of(const Coefficients& a) { return {a.span().begin(), a.span().end()}; }

class Ntt : public testing::Test {
protected:
    // 11 has order 64 mod 257.
    static constexpr int n = 32, q = 257, gamma = 11;

    Values random_polynomial() {
        Values a(n);
        for (std::int16_t& x : a) x = static_cast<std::int16_t>(random_() % q);
        return a;
    }

    /// `forward` takes its coefficients in bit-reversed order.
    NttValues transformed(const Values& a) const {
        Coefficients reversed(n);
        for (int i = 0; i < n; ++i) {
            int j = 0;
            for (int bit = 1; bit < n; bit *= 2) j = 2 * j + ((i & bit) != 0 ? 1 : 0);
            reversed[j] = a[i];
        }
        return ntt_.forward(std::move(reversed));
    }

    NegacyclicNtt ntt_{n, q, gamma};
    std::mt19937 random_;
};

TEST_F(Ntt, EvaluatesAtTheOddPowersOfItsRoot) {
    const Values a = random_polynomial();
    Values expected;
    for (int i = 0, point = gamma; i < n; ++i, point = point * gamma * gamma % q) {
        int value = 0;
        for (int j = n - 1; j >= 0; --j) value = (value * point + a[j]) % q;
        expected.push_back(static_cast<std::int16_t>(value));
    }
    EXPECT_EQ(values_of(transformed(a).numbers()), expected);
}

TEST_F(Ntt, ArithmeticOnValuesIsArithmeticInTheRing) {
    const Values a = random_polynomial();
    const Values b = random_polynomial();
    const Values c = random_polynomial();
    Values expected(n);  // a·b + c - a.
    for (int k = 0; k < n; ++k) {
        int total = c[k] - a[k];
        for (int i = 0; i < n; ++i) total += i <= k ? a[i] * b[k - i] : -a[i] * b[n + k - i];
        expected[k] = static_cast<std::int16_t>((total % q + q) % q);
    }
    NttValues values = ntt_.add(ntt_.pointwise(transformed(a), transformed(b)), transformed(c));
    EXPECT_EQ(values_of(ntt_.inverse(ntt_.subtract(std::move(values), transformed(a)))), expected);
}

}  // namespace
}  // namespace ntru::portable
