#include <gtest/gtest.h>

#include "support/engines.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

TEST(NewHopeCpa, CannotRecoverThePublicKeyFromTheSecretKey) {
    auto random = seeded(1);
    for (const Kem& kem : kems_for(ParameterSet::named("newhope512cpa"))) {
        EXPECT_FALSE(kem.public_key_of(kem.generate_keys(random).secret_key)) << trace_of(kem);
    }
}

}  // namespace
}  // namespace ntru::testing
