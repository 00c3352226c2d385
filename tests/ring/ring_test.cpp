#include "ntru/ring.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <map>
#include <sstream>

#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru {
namespace {

using NTL::power2_ZZ;
using NTL::ZZ;
using testing::refuses;
using testing::seeded;

TEST(Ring, WrapsAsItsModulusSays) {
    EXPECT_EQ(to_string(Ring::cyclic(5, 17).monomial(6)), "x");
    EXPECT_EQ(to_string(Ring::negacyclic(5, 17).monomial(6)), "-x");
    EXPECT_EQ(to_string(Ring::prime(5, 17).monomial(6)), "x^2 + x");
    EXPECT_EQ(to_string(Ring::monic({3, 0, 1}, 17)), "Z_17[x]/(x^2 + 3)");
}

TEST(Ring, CentresAndLiftsForAQOfAnySize) {
    const Poly a = Ring::cyclic(4, 8).poly({3, 4, 7, -8});
    EXPECT_EQ(a.coefficients(), (Coefficients{3, 4, 7, 0}));
    EXPECT_EQ(a.centred(), (Coefficients{3, -4, -1, 0}));
    EXPECT_EQ(Ring::cyclic(2, 5).lift(a).coefficients(), (Coefficients{2, 1}));
    const Ring huge = Ring::cyclic(4, power2_ZZ(200));
    EXPECT_EQ(huge.lift(a).centred(), a.centred());
    const Coefficients extremes{INT64_MAX, -INT64_MAX, 0, 1};
    EXPECT_EQ(huge.poly(extremes).centred(), extremes);
    EXPECT_TRUE(refuses([&] { huge.lift(a).coefficients(); }, {"64 bits"}));
}

TEST(Poly, GivesOneCoefficient) {
    for (const ZZ& q : {ZZ(8), power2_ZZ(200)}) {
        const Poly a = Ring::cyclic(3, q).poly({3, -1});
        EXPECT_EQ(a.coefficient(1), q - 1);
        EXPECT_EQ(a.coefficient(2), 0);
        for (const long i : {-1, 3}) EXPECT_TRUE(refuses([&] { a.coefficient(i); }, {"0 to 2"}));
    }
}

TEST(Ring, RefusesWhatNtlWouldAbortOn) {
    const Ring ring = Ring::cyclic(5, 7);
    EXPECT_TRUE(refuses([] { Ring::cyclic(0, 7); }, {"n = 0"}));
    EXPECT_TRUE(refuses([] { Ring::cyclic(5, 1); }, {"q = 1"}));
    EXPECT_TRUE(refuses([] { Ring::cyclic(1 << 20, power2_ZZ(5000)); }, {"bits"}));
    EXPECT_TRUE(refuses([] { Ring::prime(1, 7); }, {"n = 1"}));
    EXPECT_TRUE(refuses([] { Ring::monic({1, 2}, 7); }, {"not monic"}));
    EXPECT_TRUE(refuses([] { Ring::monic({1}, 7); }, {"constant"}));
    EXPECT_TRUE(refuses([&] { ring.one() / ring.zero(); }, {"no inverse"}));
    EXPECT_TRUE(refuses([&] { ring.one() + ring.with_q(5).one(); }, {"different rings"}));
    EXPECT_TRUE(refuses([&] { ring.fixed_weight(3, 3); }, {"n = 5"}));
}

TEST(Ring, WorksInSeveralThreadsAndLeavesEachNtlModulusAlone) {
    const Ring rings[] = {Ring::prime(61, 4591), Ring::cyclic(53, power2_ZZ(100)),
                          Ring::monic({5, 4, 3, 2, 1}, 1000003)};
    const auto work = [&](long own) {
        const NTL::ZZ_pPush large{ZZ(own)};
        const NTL::zz_pPush small{own};
        for (const Ring& ring : rings) {
            const Poly a = ring.poly({1, 2, -2});
            EXPECT_EQ(a.prepared() * a.inverse().value_or(a), ring.one());
            EXPECT_EQ(ring.poly(a.to_ZZ_pX()), a);
            EXPECT_FALSE(ring.factor_modulus().empty());
        }
        EXPECT_EQ(NTL::ZZ_p::modulus(), own);
        EXPECT_EQ(NTL::zz_p::modulus(), own);
    };
    std::vector<std::future<void>> threads;
    for (const long own : {11, 13, 17, 19})
        threads.push_back(std::async(std::launch::async, work, own));
}

TEST(Poly, HasAnInverseExactlyWhenItsResultantIsAUnit) {
    auto random = seeded(1);
    const ZZ mersenne = power2_ZZ(89) - 1;
    for (const ZZ& q :
         {ZZ(2), ZZ(2048), ZZ(729), ZZ(360), ZZ(1000003) * 1000033, 12 * sqr(mersenne)}) {
        for (const Ring& ring : {Ring::cyclic(1, q), Ring::cyclic(12, q),
                                 Ring::prime(11, q).with_strategy(Strategy::ntl)}) {
            for (int i = 0; i < 12; ++i) {
                const Poly a = i == 0 ? ring.zero() : ring.uniform(random);
                const auto inverse = a.inverse();
                const auto factor = a.common_factor();
                ASSERT_EQ(inverse.has_value(), GCD(a.resultant(), q) == 1) << a << " in " << ring;
                ASSERT_NE(inverse.has_value(), factor.has_value());
                if (inverse) {
                    EXPECT_EQ(a * *inverse, ring.one());
                } else if (factor) {
                    EXPECT_TRUE(factor->lift(a).is_zero() &&
                                factor->poly(ring.modulus()).is_zero());
                }
            }
        }
    }
}

TEST(Poly, HasTheSameInverseByEveryMethod) {
    auto random = seeded(9);
    const auto all_ones = [](long n, long q) { return Ring::monic(Coefficients(n + 1, 1), q); };
    int units = 0, others = 0;
    // On bits; by the transform; by Frobenius, also with d = 1, for a power of p and for two
    // primes; and by the gcd, where p divides the order of x or x has none.
    for (const Ring& ring : {Ring::cyclic(101, 2048), Ring::negacyclic(64, 257), Ring::cyclic(1, 7),
                             Ring::cyclic(101, 3), Ring::cyclic(80, 3), Ring::negacyclic(64, 5),
                             all_ones(100, 3), Ring::cyclic(65, 131), Ring::cyclic(101, 81),
                             all_ones(70, 105), Ring::cyclic(66, 3), Ring::prime(67, 3)}) {
        for (int i = 0; i < 12; ++i) {
            const Poly a = i == 0 ? ring.zero() : ring.uniform(random);
            const auto expected = ring.with_strategy(Strategy::ntl).lift(a).inverse();
            ++(expected ? units : others);
            for (const Strategy strategy : {Strategy::planned, Strategy::kronecker}) {
                EXPECT_EQ(ring.with_strategy(strategy).lift(a).inverse(), expected) << ring;
            }
        }
    }
    EXPECT_GT(std::min(units, others), 30);
}

TEST(Ring, FoldsALongListAsNtlDividesIt) {
    auto random = seeded(10);
    for (const Ring& ring : {Ring::cyclic(7, 41), Ring::negacyclic(1, 2), Ring::prime(7, 2048),
                             Ring::monic(Coefficients(13, 1), 3), Ring::monic({0, 0, 1}, 5),
                             Ring::monic({1, 0, 0, -1, 1}, 41), Ring::monic({3, 2, 1}, 41)}) {
        for (long count = 1; count <= 4 * ring.n(); ++count) {
            Coefficients list = Ring::cyclic(count, 5000).uniform(random).centred();
            list.back() = count % 2 == 0 ? INT64_MIN : INT64_MAX;
            NTL::ZZX whole;
            for (long i = 0; i < count; ++i) SetCoeff(whole, i, Integer(list[i]).value);
            EXPECT_EQ(ring.poly(list), ring.poly(whole)) << ring << ", " << count;
        }
    }
}

TEST(Ring, FactorsModuloAHardQOnceGivenAFactor) {
    const ZZ p = power2_ZZ(89) - 1;
    const Ring ring = Ring::cyclic(2, p * (power2_ZZ(107) - 1));
    EXPECT_TRUE(refuses([&] { ring.factor_modulus(); }, {"with_factors"}));
    EXPECT_TRUE(refuses([&] { ring.with_factors({ring.q()}); }, {"not a prime factor"}));
    EXPECT_EQ(ring.with_factors({p}).factor_modulus().size(), 4U);
    EXPECT_EQ(ring.with_q(power2_ZZ(2203) - 1).factor_modulus().size(), 2U);
}

TEST(Poly, InvertsModuloAHardQAsIfItsPrimesWereGiven) {
    auto random = seeded(3);
    const ZZ p = power2_ZZ(607) - 1, r = power2_ZZ(1279) - 1;
    int units = 0, others = 0;
    for (const long n : {1, 2, 7, 33, 90}) {
        const Ring ring = Ring::cyclic(n, 9 * p * p * r), told = ring.with_factors({p, r});
        // Multiples of one prime at the top make Euclid's algorithm meet a divisor of zero.
        const Poly dense = ring.uniform(random), sparse = ring.ternary(random);
        const Poly top = p * ring.monomial(n - 1), root = ring.poly({-1, 1});
        for (const Poly& a :
             {dense, sparse, top + ring.poly({2}), p * dense + sparse, 3 * p * dense + ring.one(),
              root * dense + ring.poly(NTL::ZZX{r}), root * sparse + ring.poly(NTL::ZZX{p * r})}) {
            const auto inverse = a.inverse();
            ASSERT_EQ(inverse, told.lift(a).inverse()) << n;
            ++(inverse ? units : others);
            if (const auto factor = a.common_factor()) {
                EXPECT_TRUE(divide(ring.q(), factor->q()) && factor->lift(a).is_zero() &&
                            factor->poly(ring.modulus()).is_zero());
            } else {
                EXPECT_EQ(a * inverse.value_or(ring.zero()), ring.one());
            }
        }
    }
    EXPECT_GE(std::min(units, others), 10);
}

TEST(Ring, FactorsItsModulus) {
    const auto factors = [](const Ring& ring) {
        std::string text;
        for (const auto& [part, power] : ring.factor_modulus())
            text += to_string(part) + "^" + std::to_string(power) + " ";
        return text;
    };
    // The lift of the Hamming code's polynomials to Z_4, as in the octacode.
    EXPECT_EQ(factors(Ring::cyclic(7, 4)),
              "Z_4[x]/(x - 1)^1 Z_4[x]/(x^3 + 2x^2 + x - 1)^1 Z_4[x]/(x^3 - x^2 + 2x - 1)^1 ");
    EXPECT_EQ(factors(Ring::negacyclic(2, 40)),
              "Z_2[x]/(x + 1)^2 Z_5[x]/(x - 2)^1 Z_5[x]/(x + 2)^1 ");
    EXPECT_EQ(Ring::negacyclic(256, 3329).factor_modulus().size(), 128U);
    EXPECT_EQ(Ring::cyclic(2, power2_ZZ(127) - 1).factor_modulus().size(), 2U);
}

TEST(Poly, HasPowersAutomorphismsAndNorms) {
    const Ring ring = Ring::negacyclic(4, 101);
    const Poly a = ring.poly({1, -3, 0, 2});
    EXPECT_EQ(ring.poly({1, 1}).pow(4), ring.poly({0, 4, 6, 4}));
    EXPECT_EQ(a.pow(0), ring.one());
    EXPECT_EQ(a.automorphism(-1), ring.poly({1, -2, 0, 3}));
    EXPECT_TRUE(refuses([&] { a.automorphism(2); }, {"coprime to 8"}));
    const Poly b = Ring::prime(5, 5).poly({1, 2, 3});
    EXPECT_EQ(b.automorphism(5), b.pow(5));  // Frobenius.
    EXPECT_TRUE(refuses([&] { b.automorphism(2); }, {"root of the modulus"}));
    EXPECT_EQ(a.weight(), 3);
    EXPECT_EQ(a.norm_1(), 6);
    EXPECT_EQ(a.norm_2_squared(), 14);
    EXPECT_EQ(a.norm_infinity(), 3);
    EXPECT_EQ(ring.poly({-2, 1}).resultant(), 17);  // 2^4 + 1
}

TEST(Ring, SamplesEachDistribution) {
    auto random = seeded(2);
    const Ring ring = Ring::cyclic(16000, 5);
    const auto expect_counts = [](const Poly& a, const std::vector<double>& from_minus_two) {
        const Coefficients values = a.centred();
        for (int value = -2; value <= 2; ++value) {
            const double expected = from_minus_two[value + 2];
            EXPECT_NEAR(static_cast<double>(std::ranges::count(values, value)), expected,
                        4 * std::sqrt(expected));
        }
    };
    expect_counts(ring.uniform(random), {3200, 3200, 3200, 3200, 3200});
    expect_counts(ring.ternary(random), {0, 5333, 5333, 5333, 0});
    expect_counts(ring.binomial(2, random), {1000, 4000, 6000, 4000, 1000});
    std::map<std::string, int> arrangements;
    for (int i = 0; i < 1200; ++i)
        ++arrangements[to_string(Ring::cyclic(4, 5).fixed_weight(2, 1, random))];
    EXPECT_EQ(arrangements.size(), 12U);
    for (const auto& [text, count] : arrangements) EXPECT_NEAR(count, 100, 40) << text;
}

TEST(Poly, ExportsItsNtruLattice) {
    const Poly h = Ring::negacyclic(2, 7).poly({2, 3});
    std::ostringstream fplll, sage;
    write_ntru_lattice(fplll, h, LatticeFormat::fplll);
    write_ntru_lattice(sage, h, LatticeFormat::sage);
    EXPECT_EQ(fplll.str(), "[[1 0 2 3]\n[0 1 4 2]\n[0 0 7 0]\n[0 0 0 7]]\n");
    EXPECT_EQ(sage.str(),
              "matrix(ZZ, [[1, 0, 2, 3],\n[0, 1, 4, 2],\n[0, 0, 7, 0],\n[0, 0, 0, 7]])\n");
}

}  // namespace
}  // namespace ntru
