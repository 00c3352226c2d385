#include <gtest/gtest.h>

#include "catalogue/family.hpp"

namespace ntru::testing {
namespace {

// The rules and the engines work the sizes out separately.
TEST(Sizes, OfSmallPrimeRingsAreThoseOfTheReferenceEngine) {
    int compared = 0;
    for (const char* name : {"sntrup", "ntrulpr"}) {
        const Family& family = *find_family(name);
        for (const std::int64_t p : {2, 3, 5, 7, 17, 31, 257, 263, 509}) {
            for (const std::int64_t q : {7, 19, 127, 271, 4591, 16381}) {
                if (p < family.definition.fields.front().least) continue;
                Values values{family.definition};
                for (const Field& field : family.definition.fields)
                    values.set(field.key, Value(field.count, 1));
                values.set("p", {p});
                values.set("q", {q});
                EXPECT_EQ(family.definition.describe(values).sizes,
                          family.ntl.make_kem(values, Strategy::ntl)->sizes())
                    << name << " " << p << " " << q;
                ++compared;
            }
        }
    }
    EXPECT_EQ(compared, 72);
}

}  // namespace
}  // namespace ntru::testing
