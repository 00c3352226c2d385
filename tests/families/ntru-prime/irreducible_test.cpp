#include "families/ntru-prime/irreducible.hpp"

#include <gtest/gtest.h>

#include "ntru/ring.hpp"

namespace ntru::testing {
namespace {

TEST(Irreducibility, OfAQuadraticFollowsItsDiscriminant) {
    // x^2 - x - 1 has discriminant 5, which is a square modulo q exactly when q is +-1 modulo 5.
    for (const int q : {7, 13, 19, 31, 37, 43, 61, 67, 73, 79}) {
        EXPECT_EQ(is_prime_ring_a_field(2, q), q % 5 == 2 || q % 5 == 3) << q;
    }
}

TEST(Irreducibility, AgreesWithFactoringDespiteItsShortcuts) {
    int fields = 0;
    for (const int p : {2, 3, 5, 7, 11, 13, 23, 53}) {
        for (int q = 7; q < 700; q += 6) {
            if (NTL::ProbPrime(q) == 0) continue;
            const auto factors = Ring::prime(p, q).factor_modulus();
            const bool is_field = factors.size() == 1 && factors[0].multiplicity == 1;
            EXPECT_EQ(is_prime_ring_a_field(p, q), is_field) << p << " " << q;
            fields += is_field ? 1 : 0;
        }
    }
    EXPECT_GT(fields, 50);
}

}  // namespace
}  // namespace ntru::testing
