#include <fmt/format.h>

#include <algorithm>

#include "support/recipe.hpp"

namespace ntru::testing {
namespace {

const AddRecipe recipe{{
    .family = "ntru-ees",
    .corners = {"ntru-ees n=257 q=8 df=1 dg=1 dm0=0 c=9 min_calls_r=1",
                "ntru-ees n=2039 q=32768 df=680 dg=680 c=15 min_calls_r=128 hash=sha1",
                "ntru-ees n=1031 q=32768 df=32 df2=32 df3=32 c=11 min_calls_r=1"},
    .draw =
        [](Dice& dice) {
            const int n = dice.between(257, 520);
            const int q = 1 << dice.between(9, 15);
            const int df2 = std::max(dice.between(-12, 12), 0);
            const int df = dice.between(1, df2 == 0 ? n / 3 : 12);
            const int db = 8 * dice.between(14, 32);
            const int c = dice.between(9, 15);
            return fmt::format(
                "ntru-ees n={} q={} df={} df2={} df3={} db={} c={} min_calls_r={} hash={}", n, q,
                df, df2, df2 / 2, db, c, dice.between(1, 20), c % 2 == 0 ? "sha1" : "sha256");
        },
    .checked = {"ees439ep1", "ntru-ees n=257 df=20 min_calls_r=1"},
}};

}  // namespace
}  // namespace ntru::testing
