#include "families/historic/rlwe-exchange/reconciliation.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

// The papers' tolerances: q/8 for a value, and 3q/4 summed over four.
TEST(Reconciliation, AgreesUpToItsToleranceAndNotFarBeyond) {
    using Name = ExchangeValues::Reconciliation;
    constexpr std::int64_t q = 12289;
    SeededRandom random = seeded(3);
    RandomBits bits{random};
    for (const auto& [name, tolerance] :
         {std::pair{Name::peikert, q / 8 - 1}, {Name::newhope, 3 * q / 16 - 1}}) {
        const auto method = rlwe_exchange::Reconciliation::named(name);
        for (const std::int64_t error : {tolerance, tolerance * 3 / 2}) {
            std::vector<std::int64_t> v, w;
            while (v.size() < 1024) {
                v.push_back(static_cast<std::int64_t>(bits.below(q)));
                w.push_back((v.back() + q + (bits.take(1) == 0 ? error : -error)) % q);
            }
            const auto hints = method.hints(v, q, bits);
            const auto key = method.key_bits(v, hints, q);
            EXPECT_EQ(method.key_bits(w, hints, q) == key, error == tolerance);
            EXPECT_NEAR(
                static_cast<double>(std::ranges::count(key, 1)) / static_cast<double>(key.size()),
                0.5, 0.12);
        }
    }
}

}  // namespace
}  // namespace ntru::testing
