#include "unpublished_sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <random>
#include <set>
#include <string>

namespace ntru::testing {
namespace {

constexpr std::size_t sets_per_family = 44;

class Dice {
public:
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % (most - least + 1));
    }
    /// Mostly small, since the reference engine's time grows quickly.
    int degree() { return between(2, between(0, 3) == 0 ? 2048 : 400); }
    const char* waiver() { return between(0, 3) == 0 ? " allow_failures=true" : ""; }

private:
    std::mt19937 engine_{2026};
};

struct Recipe {
    std::vector<std::string> corners;
    std::function<std::string(Dice&)> draw;  // Most draws break a rule, and are dropped.
};

// Pairs (p, q) for which x^p - x - 1 is irreducible. About one pair in p is, so for large p a draw
// would take too long to find one.
constexpr std::array<std::array<int, 2>, 12> fields{{{257, 10039},
                                                     {257, 4567},
                                                     {263, 6151},
                                                     {271, 14197},
                                                     {271, 10663},
                                                     {271, 8737},
                                                     {311, 10453},
                                                     {331, 10723},
                                                     {383, 13003},
                                                     {449, 1831},
                                                     {521, 15271},
                                                     {769, 769}}};

std::string draw_prime_set(const char* family, Dice& dice, bool small) {
    auto [p, q] = fields[dice.between(0, fields.size() - 1)];
    if (small) {
        p = dice.between(2, 70);
        q = 6 * dice.between(1, 2730) + 1;
    }
    const int w = dice.between(1, 2 * p / 3);
    return fmt::format("{} p={} q={} w={}{}", family, p, q, w, dice.waiver());
}

// No p up to 2048 makes a field with q = 16381, and no q makes one with p = 2039.
Recipe recipe_for(std::string_view family) {
    if (family == "ntru-hps") {
        return {{"ntru-hps n=5 q=32", "ntru-hps n=5 q=2 w=2 allow_failures=true",
                 "ntru-hps n=5 q=65536 w=2", "ntru-hps n=557 q=2048",
                 "ntru-hps n=1997 q=65536 w=1330", "ntru-hps n=1997 q=32"},
                [](Dice& dice) {
                    const int n = dice.degree();
                    const int q = 1 << dice.between(1, 16);
                    const int w = 2 * dice.between(1, n / 3 + 1);
                    return fmt::format("ntru-hps n={} q={} w={}{}", n, q, w, dice.waiver());
                }};
    }
    if (family == "ntru-hrss") {
        return {{"ntru-hrss n=5", "ntru-hrss n=5 q=2 allow_failures=true", "ntru-hrss n=1997",
                 "ntru-hrss n=1997 q=65536"},
                [](Dice& dice) {
                    const int n = dice.degree();
                    const int q = 1 << dice.between(1, 16);
                    return fmt::format("ntru-hrss n={} q={}{}", n, q, dice.waiver());
                }};
    }
    if (family == "sntrup") {
        return {{"sntrup p=2 q=7 w=1 allow_failures=true",
                 "sntrup p=131 q=7 w=80 allow_failures=true", "sntrup p=739 q=9829 w=246",
                 "sntrup p=1249 q=16369 w=832", "sntrup p=2029 q=2029 w=126"},
                [](Dice& dice) { return draw_prime_set("sntrup", dice, dice.between(0, 99) > 0); }};
    }
    if (family == "ntrulpr") {
        return {{"ntrulpr p=257 q=4567 w=1",
                 "ntrulpr p=953 q=7 w=1 tau=3,32768,3,1 allow_failures=true",
                 "ntrulpr p=1249 q=16369 w=832", "ntrulpr p=2029 q=2029 w=100"},
                [](Dice& dice) { return draw_prime_set("ntrulpr", dice, false); }};
    }
    if (family == "ntru-ees") {
        return {{"ntru-ees n=257 q=8 df=1 dg=1 dm0=0 c=9 min_calls_r=1",
                 "ntru-ees n=2039 q=32768 df=680 dg=680 c=15 min_calls_r=128 hash=sha1",
                 "ntru-ees n=1031 q=32768 df=32 df2=32 df3=32 c=11 min_calls_r=1"},
                [](Dice& dice) {
                    const int n = dice.between(257, 520);
                    const int q = 1 << dice.between(9, 15);
                    const int df2 = std::max(dice.between(-12, 12), 0);
                    const int df = dice.between(1, df2 == 0 ? n / 3 : 12);
                    const int db = 8 * dice.between(14, 32);
                    const int c = dice.between(9, 15);
                    return fmt::format(
                        "ntru-ees n={} q={} df={} df2={} df3={} db={} c={} min_calls_r={} hash={}",
                        n, q, df, df2, df2 / 2, db, c, dice.between(1, 20),
                        c % 2 == 0 ? "sha1" : "sha256");
                }};
    }
    return {{"newhope n=256 q=7681 k=1", "newhope n=512 q=12289 version=1.0",
             "newhope n=512 q=12289 transform=cpa version=1.0",
             "newhope n=256 q=32257 k=64 transform=cpa", "newhope n=2048 q=12289",
             "newhope n=2048 q=12289 k=64 transform=cpa"},
            [](Dice& dice) {
                const int n = 256 << dice.between(0, 3);
                const int q = 2 * n * dice.between(1, 16383 / n) + 1;
                const int k = dice.between(1, dice.between(0, 1) == 0 ? 16 : 64);
                const char* transform = dice.between(0, 1) == 0 ? "cpa" : "cca";
                return fmt::format("newhope n={} q={} k={} transform={}", n, q, k, transform);
            }};
}

}  // namespace

std::vector<ParameterSet> unpublished_sets(std::string_view family) {
    const Recipe recipe = recipe_for(family);
    std::vector<ParameterSet> sets;
    std::set<std::string> seen;
    const auto add = [&](const ParameterSet& set) {
        if (!set.is_published() && seen.insert(set.to_string()).second) sets.push_back(set);
    };
    for (const std::string& corner : recipe.corners) add(ParameterSet::parse(corner));
    for (Dice dice; sets.size() < sets_per_family;) {
        try {
            add(ParameterSet::parse(recipe.draw(dice)));
        } catch (const Error&) {
            continue;
        }
    }
    return sets;
}

}  // namespace ntru::testing
