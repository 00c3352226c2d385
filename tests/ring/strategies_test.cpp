#include <NTL/ZZX.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "ntru/planner.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru {
namespace {

using NTL::power2_ZZ;
using NTL::ZZ;
using NTL::ZZX;
using testing::seeded;

/// Coefficient k of the product over the integers.
ZZ convolution(const ZZX& a, const ZZX& b, long k) {
    ZZ sum;
    for (long i = std::max(0L, k - deg(b)); i <= std::min(k, deg(a)); ++i)
        MulAddTo(sum, a[i], b[k - i]);
    return sum;
}

/// Schoolbook and long division on integers, with no code of the rings.
ZZX expected_product(const Poly& a, const Poly& b) {
    const Ring& ring = a.ring();
    const long n = ring.n();
    const ZZX x = a.to_ZZX(), y = b.to_ZZX();
    std::vector<ZZ> sums(2 * n - 1);
    for (long k = 0; k < 2 * n - 1; ++k) sums[k] = convolution(x, y, k);
    ZZX remainder;
    for (long k = 2 * n - 2; k >= 0; --k) {
        const ZZ top = sums[k] % ring.q();
        if (k < n) SetCoeff(remainder, k, top);
        for (long j = 0; k >= n && j < n; ++j) MulSubFrom(sums[k - n + j], top, ring.modulus()[j]);
    }
    return remainder;
}

Poly filled(const Ring& ring, const ZZ& value) {
    return value * ring.poly(Coefficients(ring.n(), 1));
}

std::vector<Ring> rings_of(long n, const ZZ& q, RandomSource& random) {
    ZZX dense = Ring::cyclic(n, q).uniform(random).to_ZZX(), few_terms;
    SetCoeff(few_terms, 0, 1), SetCoeff(few_terms, n / 2, -1), SetCoeff(few_terms, n - 1, 1);
    SetCoeff(dense, n), SetCoeff(few_terms, n);
    return {Ring::cyclic(n, q),
            Ring::negacyclic(n, q),
            Ring::prime(std::max(n, 2L), q),
            Ring::monic(dense, q),
            Ring::monic(few_terms, q),
            Ring::monic(Coefficients(n + 1, 1), q),
            Ring::monic(ZZX(NTL::INIT_MONO, n), q)};
}

std::vector<ZZ> moduli() {
    const ZZ goldilocks = power2_ZZ(64) - power2_ZZ(32) + 1;
    return {ZZ(2),
            ZZ(3),
            ZZ(6),
            ZZ(17),
            ZZ(2048),
            ZZ(3329),
            ZZ(32767),
            ZZ(65536),
            ZZ(65537),
            power2_ZZ(28) - 1,
            ZZ(998244353),
            power2_ZZ(32),
            power2_ZZ(60) - 1,
            power2_ZZ(60),
            goldilocks,
            power2_ZZ(127) - 1,
            power2_ZZ(1000)};
}

std::vector<Ring> pinned_copies(const Ring& ring) {
    std::vector<Ring> copies{ring};
    for (const Strategy strategy : all_strategies()) {
        if (!why_not(strategy, ring)) copies.push_back(ring.with_strategy(strategy));
    }
    return copies;
}

TEST(Strategies, EachMatchesAnIntegerSchoolbookInEveryKindOfRing) {
    auto random = seeded(1);
    std::set<Strategy> seen;
    for (const ZZ& q : moduli()) {
        for (const long n : {1, 2, 3, 4, 7, 16, 24, 49, 64, 150}) {
            if (n > 64 && NumBits(q) > 32) continue;
            for (const Ring& ring : rings_of(n, q, random)) {
                const Poly a = ring.uniform(random), largest = filled(ring, q - 1),
                           half = filled(ring, q / 2);
                const std::pair<Poly, Poly> cases[] = {{a, ring.uniform(random)},
                                                       {a, ring.ternary(random)},
                                                       {a, ring.zero()},
                                                       {ring.zero(), a},
                                                       {ring.poly({5}), a},
                                                       {largest, largest},
                                                       {half, half}};
                for (const auto& [x, y] : cases) {
                    const ZZX expected = expected_product(x, y);
                    for (const Ring& pinned : pinned_copies(ring)) {
                        const Poly left = pinned.lift(x);
                        seen.insert(pinned.strategy());
                        ASSERT_EQ((left * (x == y ? left : y)).to_ZZX(), expected)
                            << name_of(pinned.strategy()) << " in " << ring;
                        if (pinned.strategy() == Strategy::toom_cook ||
                            pinned.strategy() == Strategy::schonhage_strassen)
                            continue;
                        ASSERT_EQ((y * left.prepared()).to_ZZX(), expected)
                            << "prepared " << name_of(pinned.strategy()) << " in " << ring;
                    }
                }
            }
        }
    }
    EXPECT_EQ(seen.size(), all_strategies().size() + 1);
}

// A whole schoolbook would take minutes here. So it gives some coefficients, and the strategies
// must agree on the rest. The slow strategies meet the largest rings only with NTRU_FULL_TESTS.
TEST(Strategies, EachMatchesTheDefinitionInLargeRings) {
    const bool full = std::getenv("NTRU_FULL_TESTS") != nullptr;
    const std::set slow{Strategy::schoolbook, Strategy::karatsuba, Strategy::toom_cook,
                        Strategy::sparse};
    const std::pair<long, ZZ> sizes[] = {
        {2048, ZZ(65536)}, {2047, ZZ(32749)},  {701, power2_ZZ(1000)},  {3000, power2_ZZ(59) - 1},
        {16384, ZZ(2)},    {16384, ZZ(65537)}, {16384, power2_ZZ(1000)}};
    auto random = seeded(2);
    for (const auto& [n, q] : sizes) {
        const Ring ring = Ring::negacyclic(n, q);
        const Poly largest = filled(ring, q - 1);
        for (const Poly& a : {ring.uniform(random), largest}) {
            const Poly b = a == largest ? a : ring.uniform(random);
            const ZZX x = a.to_ZZX(), y = b.to_ZZX(), product = (a * b).to_ZZX();
            for (long k = n - 1; k >= 0; k -= n / 16 - 1) {
                ASSERT_EQ(coeff(product, k), (convolution(x, y, k) - convolution(x, y, k + n)) % q);
            }
            for (const Ring& pinned : pinned_copies(ring)) {
                const Strategy strategy = pinned.strategy();
                if (!full && slow.contains(strategy) && n * NumBits(q) > 1000000) continue;
                ASSERT_TRUE((pinned.lift(a) * b).to_ZZX() == product)
                    << name_of(strategy) << " at n = " << n;
            }
        }
    }
}

TEST(Strategies, ObeyTheRingLaws) {
    auto random = seeded(3);
    for (const ZZ& q : moduli()) {
        for (const long n : {1L, 5L, 37L, NumBits(q) > 20 ? 128L : 1000L}) {
            for (const Ring& ring : rings_of(n, q, random)) {
                const Poly a = ring.uniform(random), b = ring.uniform(random),
                           c = ring.uniform(random);
                ASSERT_TRUE(a * b == b * a && (a * b) * c == a * (b * c) &&
                            a * (b + c) == a * b + a * c)
                    << ring;
                ASSERT_TRUE(a * ring.one() == a && (a + -a).is_zero() && a - b + b == a &&
                            3 * a == a + a + a)
                    << ring;
            }
        }
    }
}

TEST(Strategies, OneThatDoesNotApplySaysWhy) {
    const auto refused = [](const Ring& ring, Strategy strategy, std::string_view reason) {
        return testing::refuses([&] { ring.with_strategy(strategy); }, {name_of(strategy), reason});
    };
    EXPECT_TRUE(refused(Ring::prime(761, 4591), Strategy::ntt, "x^n - 1 or x^n + 1"));
    EXPECT_TRUE(refused(Ring::cyclic(509, 12289), Strategy::ntt, "power of two"));
    EXPECT_TRUE(refused(Ring::negacyclic(1024, 3329), Strategy::ntt, "1 modulo 512"));
    EXPECT_TRUE(refused(Ring::negacyclic(8, 17 * 97), Strategy::ntt, "prime"));
    EXPECT_TRUE(refused(Ring::cyclic(2049, 2048), Strategy::vector, "2048"));
    EXPECT_TRUE(refused(Ring::cyclic(16, 65537), Strategy::vector, "2^15"));
}

TEST(Planner, LeavesOutTheFastEnginesKernelsWhenAskedTo) {
    auto random = seeded(6);
    const Ring ring = Ring::cyclic(701, 8192), planned = ring.with_strategy(Strategy::planned);
    const Poly a = ring.uniform(random), b = planned.lift(a);
    EXPECT_EQ(plan(a, a).strategy, Strategy::vector);
    EXPECT_EQ(plan(b, b).strategy, Strategy::kronecker);
    EXPECT_NE(plan(b, a.prepared()).strategy, Strategy::vector);
    EXPECT_EQ(plan(b, planned.poly({-1, 1})).strategy, Strategy::sparse);
    EXPECT_EQ(b.prepared() * b, a * a);
    EXPECT_EQ(strategy_named("planned"), Strategy::planned);
}

TEST(Planner, FollowsTheRingAndTheOperands) {
    auto random = seeded(4);
    const auto pick = [&](const Ring& ring) {
        return plan(ring.uniform(random), ring.uniform(random)).strategy;
    };
    EXPECT_EQ(pick(Ring::prime(761, 4591)), Strategy::vector);
    EXPECT_EQ(pick(Ring::negacyclic(4096, 998244353)), Strategy::ntt);
    EXPECT_EQ(pick(Ring::cyclic(5000, power2_ZZ(200))), Strategy::fft);
    EXPECT_EQ(pick(Ring::cyclic(5, 7).with_strategy(Strategy::fft)), Strategy::fft);
    const Ring ring = Ring::cyclic(5000, 1000003);
    EXPECT_EQ(plan(ring.uniform(random), ring.fixed_weight(5, 5, random)).strategy,
              Strategy::sparse);
}

}  // namespace
}  // namespace ntru
