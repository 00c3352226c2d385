#include "kernels/product.hpp"

#include <gtest/gtest.h>

#include <random>
#include <stdexcept>
#include <vector>

#include "kernels/invert.hpp"

namespace ntru {
namespace {

using Values = std::vector<std::int16_t>;
using Operand = VectorProduct::Operand;

/// Coefficient k of the product, from the definition.
int schoolbook(const Values& a, const Values& b, int k, int q, Wrap wrap) {
    const int n = static_cast<int>(a.size());
    const auto unreduced = [&](int degree) {
        std::int64_t sum = 0;
        for (int i = std::max(0, degree - n + 1); i < n && i <= degree; ++i) {
            sum += std::int64_t{a[i]} * b[degree - i];
        }
        return sum;
    };
    std::int64_t sum = unreduced(k) + (wrap == Wrap::negacyclic ? -1 : 1) * unreduced(n + k);
    if (wrap == Wrap::trinomial && k > 0) sum += unreduced(n + k - 1);
    return static_cast<int>(((sum + q / 2) % q + q) % q - q / 2);
}

enum class Shape { random, extreme_signs, all_lowest };

Values operand(int n, int bound, Shape shape, std::mt19937& random) {
    Values values(n);
    for (std::int16_t& value : values) {
        int x = -bound;
        if (shape == Shape::random) x += static_cast<int>(random() % (2 * bound + 1));
        if (shape == Shape::extreme_signs && random() % 2 == 1) x = bound;
        value = static_cast<std::int16_t>(std::min(x, 32767));
    }
    return values;
}

void expect_right_products(int n, int q, Wrap wrap, int a_bound, int b_bound) {
    std::mt19937 random(n + q);
    for (const Shape shape : {Shape::random, Shape::extreme_signs, Shape::all_lowest}) {
        const Values a = operand(n, a_bound, shape, random);
        const Values b = operand(n, b_bound, shape, random);
        Values portable(n);
        VectorProduct::make(n, q, wrap, BackEnd::portable)
            ->multiply(portable, Operand{a}, Operand{b});
        // A fault in a transform spreads over many coefficients, so a sample finds it.
        for (int k = 0; k < n; k += k < 17 || k > n - 60 ? 1 : 41) {
            ASSERT_EQ(portable[k], schoolbook(a, b, k, q, wrap))
                << "n=" << n << " q=" << q << " bounds " << a_bound << ", " << b_bound
                << " k=" << k;
        }
        const auto fastest = VectorProduct::make(n, q, wrap, available_back_ends().back());
        Values prepared(n);
        fastest->prepare(Operand{a}, 32768)->multiply(prepared, Operand{b});
        ASSERT_EQ(prepared, portable) << "n=" << n << " q=" << q;
    }
}

TEST(VectorProduct, IsRightOnBothSidesOfEachTransformLength) {
    int turn = 0;
    for (const int edge :
         {2, 16, 320, 384, 448, 512, 640, 768, 896, 1024, 1280, 1536, 1792, 2047}) {
        for (const int n : {edge, edge + 1}) {
            const auto wrap = static_cast<Wrap>(turn++ % 3);
            expect_right_products(n, 65536, wrap, 32768, 32768);
            expect_right_products(n, 16381, wrap, 8190, 1);
        }
    }
}

TEST(VectorProduct, IsRightForTheSmallestAndLargestModuli) {
    for (const int q : {2, 3, 4, 7, 9, 2048, 32749, 32767, 32768}) {
        expect_right_products(1, q, Wrap::negacyclic, q / 2, q / 2);
        expect_right_products(101, q, Wrap::trinomial, q / 2, q / 2);
    }
}

TEST(VectorProduct, IsRightWhereOneMorePrimeBecomesNecessary) {
    // n·a·b runs across half the product of one, two and three primes.
    for (int b = 60; b <= 64; ++b) expect_right_products(64, 65536, Wrap::cyclic, 1, b);
    for (int b = 29735; b <= 29770; ++b) expect_right_products(32, 65536, Wrap::cyclic, 32, b);
    for (int b = 24720; b <= 24780; b += 2) {
        expect_right_products(128, 32749, Wrap::cyclic, 32000, b);
    }
}

TEST(VectorProduct, AnOperandMeasuresItsOwnMagnitude) {
    EXPECT_EQ(Operand({3, -7, 5}).magnitude(), 7);
    EXPECT_EQ(Operand({32767, -32768}).magnitude(), 32768);
    EXPECT_EQ(Operand({0, 0}).magnitude(), 1);
}

TEST(VectorProduct, APreparedOperandRefusesALargerPartnerOnEveryBackEnd) {
    for (const BackEnd back_end : available_back_ends()) {
        const auto ring = VectorProduct::make(2, 2048, Wrap::cyclic, back_end);
        const auto prepared = ring->prepare(Operand({5, 7}), 1);
        Values product(2);
        prepared->multiply(product, Operand({1, -1}));
        EXPECT_EQ(product, (Values{-2, 2}));
        EXPECT_THROW(prepared->multiply(product, Operand({2, 0})), std::logic_error);
    }
}

TEST(VectorProduct, CoversOnlyWhatFitsItsLanes) {
    EXPECT_TRUE(VectorProduct::covers(2048, 65536, Wrap::cyclic));
    EXPECT_FALSE(VectorProduct::covers(2049, 2048, Wrap::cyclic));
    EXPECT_FALSE(VectorProduct::covers(8, 32769, Wrap::cyclic));
    EXPECT_FALSE(VectorProduct::covers(8, 6, Wrap::cyclic));
    EXPECT_FALSE(VectorProduct::covers(1, 7, Wrap::trinomial));
}

// No key is known to reach the slow path, but x does: all its leading coefficients are zero.
TEST(TrinomialInverse, SaysWhenItsShortcutFailsAndIsRightWithoutIt) {
    constexpr int p = 761, q = 4591;
    auto x = portable::Coefficients::zero(p);
    x[1] = 1;
    EXPECT_EQ(portable::invert_mod_trinomial(x, q, 26).exists, 0U);

    // x·(x^(p - 1) - 1) = 1.
    Values expected(p);
    expected.front() = -1;
    expected.back() = 1;
    const portable::Inverse inverse = portable::invert_mod_trinomial(x, q, 2 * p);
    EXPECT_EQ(inverse.exists, UINT32_MAX);
    EXPECT_EQ(Values(inverse.value.span().begin(), inverse.value.span().end()), expected);
}

}  // namespace
}  // namespace ntru
