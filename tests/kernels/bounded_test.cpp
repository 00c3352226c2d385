#include "kernels/bounded.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <random>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "kernels/invert.hpp"
#include "kernels/multiplier.hpp"
#include "kernels/pack.hpp"
#include "kernels/sample.hpp"
#include "kernels/sort.hpp"
#include "kernels/sparse.hpp"

namespace ntru::portable {
namespace {

template <typename A, typename B>
constexpr bool multiplies = requires(const Multiplier& ring, A a, B b) {
    ring.multiply(a, b);
};
template <typename A>
constexpr bool transforms = requires(const Multiplier& ring, A a) {
    ring.transform(a);
};
template <typename A>
constexpr bool is_writable = requires(A a) {
    *a.data() = 0;
}
|| requires(A a) { a.span()[0] = 0; };

static_assert(multiplies<Bounded, Bounded> && multiplies<Spectrum, Bounded> && transforms<Bounded>);
static_assert(!multiplies<Coefficients, Bounded> && !multiplies<Bounded, Coefficients>);
static_assert(!multiplies<Spectrum, Coefficients> && !transforms<Coefficients>);

// A bound cannot go stale, since only giving it up makes the coefficients writable.
static_assert(is_writable<Coefficients> && !is_writable<Bounded>);
static_assert(!std::is_convertible_v<Bounded&, Coefficients&>);
static_assert(std::is_convertible_v<Bounded&&, Coefficients>);

using Values = std::vector<std::int16_t>;

Values values_of(const Coefficients& a) { return {a.span().begin(), a.span().end()}; }

/// With the least bound that holds.
Bounded measured(const Values& values) {
    Bound bound{0, 0};
    for (const int value : values) {
        bound.magnitude = std::max(bound.magnitude, std::abs(value));
        bound.weight += value != 0 ? 1 : 0;
    }
    return {Coefficients::copy_of(values), bound};
}

/// That the polynomial states this magnitude, and keeps to its whole bound.
testing::AssertionResult is_within(const Bounded& a, int magnitude) {
    const Bound actual = measured(values_of(a)).bound();
    if (a.bound().magnitude == magnitude && actual.magnitude <= magnitude &&
        actual.weight <= a.bound().weight) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "it states magnitude " << a.bound().magnitude << " and weight " << a.bound().weight
           << ", and has " << actual.magnitude << " and " << actual.weight;
}

enum class Fill { zeros, ones, random };

class AnyInput : public testing::TestWithParam<Fill> {
protected:
    static constexpr int n = 701;

    template <typename T>
    void fill(std::span<T> out) {
        for (T& x : out) {
            x = static_cast<T>(GetParam() == Fill::random ? random_()
                               : GetParam() == Fill::ones ? ~0U
                                                          : 0U);
        }
    }

    template <typename T>
    Buffer<T> input(int size) {
        Buffer<T> buffer(size);
        fill(buffer.span());
        return buffer;
    }

private:
    std::mt19937 random_;
};

INSTANTIATE_TEST_SUITE_P(Bounds, AnyInput, testing::Values(Fill::zeros, Fill::ones, Fill::random));

TEST_P(AnyInput, SamplersKeepToTheirBounds) {
    const auto bytes = input<std::uint8_t>(16 * n);
    const auto words = input<std::uint32_t>(n);
    EXPECT_TRUE(is_within(sample_mod_3(bytes.data(), n), 1));
    EXPECT_TRUE(is_within(correlated(sample_mod_3(bytes.data(), n)), 1));
    EXPECT_TRUE(is_within(sample_fixed_type(bytes.data(), n, 254), 1));
    EXPECT_TRUE(is_within(sample_small(words.span()), 1));
    for (const int q : {7, 4591, 32749}) EXPECT_TRUE(is_within(sample_mod_q(words, q), q / 2));
    for (const int k : {1, 8, 64}) EXPECT_TRUE(is_within(sample_binomial(bytes.data(), n, k), k));

    Buffer<std::uint32_t> keys = make_sort_keys(n);
    fill(keys.span().first(n));
    EXPECT_TRUE(is_within(sample_short(std::move(keys), n, 286), 1));
}

TEST_P(AnyInput, DecodersKeepToTheirBounds) {
    const auto bytes = input<std::uint8_t>(2 * n);
    EXPECT_TRUE(is_within(unpack_trits(bytes.data(), n), 1));
    EXPECT_TRUE(is_within(unpack_bits(bytes.data(), n, 2, n, 1), 2));
    EXPECT_TRUE(is_within(unpack_bits(bytes.data(), n, 3, n, 6), 6));
    EXPECT_TRUE(is_within(unpack_bits(bytes.data(), n, 11, n), 2047));
    EXPECT_TRUE(is_within(unpack_bits(bytes.data(), n, 16, n), 32768));

    // These places repeat, or pass n.
    auto places = input<std::int16_t>(40);
    for (std::int16_t& place : places.span()) place &= 1023;
    EXPECT_TRUE(is_within(ternary_at(places.span(), n, 1), 1));
}

TEST_P(AnyInput, InversesKeepToTheirBounds) {
    const auto bytes = input<std::uint8_t>(n);
    const Bounded a = sample_mod_3(bytes.data(), n);
    EXPECT_TRUE(is_within(invert_mod_3(a, cyclotomic(n)).value, 1));
    EXPECT_TRUE(is_within(invert_mod_trinomial(a, 4591, 26).value, 2295));
    for (const int bits : {1, 2, 13, 16}) {
        const Multiplier ring(n, 1 << bits, Wrap::cyclic);
        EXPECT_TRUE(is_within(invert_mod_power_of_2(a, bits, ring).value, 1 << (bits - 1)));
    }
}

TEST(Bounds, ReductionsAreRightForEveryLaneValue) {
    for (int x = -32768; x < 32768; ++x) {
        const Values value{static_cast<std::int16_t>(x)};
        const Bounded mod_3 = centred_mod_3(measured(value));
        const Bounded mod_2048 = centred_mod_power_of_2(Coefficients::copy_of(value), 11);
        ASSERT_TRUE(is_within(mod_3, 1) && (x - mod_3.span()[0]) % 3 == 0) << x;
        ASSERT_TRUE(is_within(mod_2048, 1024) && (x - mod_2048.span()[0]) % 2048 == 0) << x;
    }
}

TEST(Bounds, ASumAddsThemUpToTheWidestThatALaneHolds) {
    const Bounded small = sum(measured({3, 0, 0}), measured({4, -1, 0}));
    EXPECT_EQ(values_of(small), (Values{7, -1, 0}));
    EXPECT_TRUE(is_within(small, 7));
    EXPECT_TRUE(is_within(sum(measured({20000}), measured({20000})), 32768));
}

TEST(Bounds, AProductHasTheLesserOfItsIntegerBoundAndHalfOfQ) {
    const Bounded sparse = measured({2, 0, 0, 2, 0});
    const Bounded dense = measured({5, 5, 5, 5, 5});
    const Bounded cyclic = Multiplier(5, 2048, Wrap::cyclic).multiply(sparse, dense);
    EXPECT_EQ(values_of(cyclic), Values(5, 20));
    EXPECT_TRUE(is_within(cyclic, 20));
    EXPECT_TRUE(is_within(Multiplier(5, 17, Wrap::cyclic).multiply(sparse, dense), 8));

    // x^4·(1 + x + ... + x^4) = 1 + 2x + 2x² + 2x³ + 2x^4, where x^5 = x + 1.
    const Bounded trinomial =
        Multiplier(5, 4591, Wrap::trinomial).multiply(measured({0, 0, 0, 0, 1}), dense);
    EXPECT_EQ(values_of(trinomial), (Values{5, 10, 10, 10, 10}));
    EXPECT_TRUE(is_within(trinomial, 10));
}

TEST(Bounds, ASparseOperandIsRightWhereOneMorePrimeBecomesNecessary) {
    // Each coefficient is 62·weight, which passes half of the first prime after a weight of 64.
    const Multiplier ring(200, 65536, Wrap::cyclic);
    for (int weight = 62; weight <= 66; ++weight) {
        Values sparse(200);
        std::fill_n(sparse.begin(), weight, 1);
        EXPECT_EQ(values_of(ring.multiply(measured(sparse), measured(Values(200, 62)))),
                  Values(200, static_cast<std::int16_t>(62 * weight)));
    }
}

// One prime would do for all of these, so a mistake shows whatever the parameter set.
TEST(Spectrum, RefusesAPartnerLargerThanItWasPreparedFor) {
    const Multiplier ring(3, 64, Wrap::cyclic);
    const Bounded two = measured({2, 0, 0});
    const Spectrum for_ternary = ring.transform(measured({1, 2, 3}), ternary_partners);
    EXPECT_EQ(values_of(ring.multiply(for_ternary, measured({0, 1, 0}))), (Values{3, 1, 2}));
    EXPECT_THROW(ring.multiply(for_ternary, two), std::logic_error);
    EXPECT_THROW(ring.multiply(for_ternary, ring.transform(two)), std::logic_error);
    EXPECT_THROW(ring.multiply(ring.transform(two), for_ternary), std::logic_error);

    const Spectrum for_centred = ring.transform(two);
    EXPECT_EQ(values_of(ring.multiply(for_centred, measured({-32, 1, 0}))), (Values{0, 2, 0}));
    EXPECT_THROW(ring.multiply(for_centred, measured({33, 0, 0})), std::logic_error);
}

}  // namespace
}  // namespace ntru::portable
