#include "my_multiply.hpp"

#include <array>
#include <map>
#include <ntru/gtest.hpp>
#include <string>

namespace {

using ntru::Coefficients;
using ntru::Poly;
using ntru::Ring;

std::vector<std::uint16_t> words_of(const Poly& a) {
    const Coefficients coefficients = a.coefficients();
    return {coefficients.begin(), coefficients.end()};
}

// The only function that knows your code's interface.
Poly my_product(const Poly& a, const Poly& b) {
    const std::vector<std::uint16_t> product = my_multiply(words_of(a), words_of(b));
    return a.ring().poly(Coefficients(product.begin(), product.end()));
}

// Random operands almost never reach the largest sums, where overflows hide.
std::map<std::string, Poly> worst_cases(const Ring& ring) {
    const auto q = NTL::conv<long>(ring.q());
    const auto alternating = [&](long even, long odd) {
        Coefficients coefficients;
        for (long i = 0; i < ring.n(); ++i) coefficients.push_back(i % 2 == 0 ? even : odd);
        return ring.poly(coefficients);
    };
    const long least = -(q / 2), most = (q - 1) / 2;
    return {{"zero", ring.zero()},
            {"one", ring.one()},
            {"the highest power of x", ring.monomial(ring.n() - 1)},
            {"all q - 1", alternating(q - 1, q - 1)},
            {"all most negative", alternating(least, least)},
            {"all most positive", alternating(most, most)},
            {"both extremes in turn", alternating(least, most)}};
}

class MyMultiply : public ::testing::TestWithParam<Ring> {};

TEST_P(MyMultiply, AgreesOnSeededOperands) {
    const Ring& ring = GetParam();
    for (std::uint8_t seed = 0; seed < 20; ++seed) {
        ntru::SeededRandom random{std::array<std::uint8_t, ntru::SeededRandom::seed_size>{seed}};
        const Poly a = ring.uniform(random);
        const Poly b = seed % 2 == 0 ? ring.uniform(random) : ring.ternary(random);
        ASSERT_TRUE(ntru::same_poly(my_product(a, b), a * b)) << "seed " << int{seed};
    }
}

TEST_P(MyMultiply, AgreesOnWorstCases) {
    const std::map<std::string, Poly> operands = worst_cases(GetParam());
    for (const auto& [a_name, a] : operands) {
        for (const auto& [b_name, b] : operands) {
            ASSERT_TRUE(ntru::same_poly(my_product(a, b), a * b)) << a_name << " times " << b_name;
        }
    }
}

// Two published rings, and sizes on both sides of the switch to the schoolbook method.
INSTANTIATE_TEST_SUITE_P(Rings, MyMultiply,
                         ::testing::Values(Ring::of(ntru::ParameterSet::named("ntruhps2048509")),
                                           Ring::of(ntru::ParameterSet::named("ntruhrss701")),
                                           Ring::cyclic(1, 2), Ring::cyclic(32, 65536),
                                           Ring::cyclic(33, 65536)));

}  // namespace
