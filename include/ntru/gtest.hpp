// For GoogleTest cases about polynomials. Only a program that includes this needs GoogleTest.
#pragma once

#include <gtest/gtest.h>

#include "ntru/ring.hpp"

namespace ntru {

/// For `EXPECT_TRUE`. Where `EXPECT_EQ` would print two polynomials whole, this says how many
/// coefficients differ, and shows the first few. Their values are from 0 to q - 1.
inline ::testing::AssertionResult same_poly(const Poly& actual, const Poly& expected) {
    const Ring& ring = expected.ring();
    if (actual.ring() != ring) {
        return ::testing::AssertionFailure()
               << "it is in " << actual.ring() << ", and was expected in " << ring;
    }
    const Poly error = actual - expected;
    if (error.is_zero()) return ::testing::AssertionSuccess();

    const long wrong = error.weight();
    auto failure = ::testing::AssertionFailure()
                   << wrong << " of " << ring.n() << " coefficients "
                   << (wrong == 1 ? "differs" : "differ") << " in " << ring;
    constexpr long most_shown = 5;
    const NTL::ZZX differences = error.to_centred_ZZX();
    for (long i = 0, shown = 0; i <= error.degree() && shown < most_shown; ++i) {
        if (differences[i] == 0) continue;
        failure << "\n  x^" << i << ": got " << actual.coefficient(i) << ", expected "
                << expected.coefficient(i) << ", off by " << differences[i];
        ++shown;
    }
    if (wrong > most_shown) failure << "\n  and so on, up to x^" << error.degree();
    return failure;
}

}  // namespace ntru
