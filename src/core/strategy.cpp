// The names are here, below the rings, because a Kem takes a strategy even in a build without NTL.
#include "ntru/strategy.hpp"

#include <array>
#include <string>

#include "core/words.hpp"
#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru {
namespace {

constexpr std::array names{"auto",      "ntl",    "schoolbook", "karatsuba",
                           "toom-cook", "ntt",    "fft",        "schonhage-strassen",
                           "kronecker", "sparse", "vector",     "planned"};
static_assert(names.size() == static_cast<std::size_t>(Strategy::planned) + 1);

}  // namespace

const std::vector<Strategy>& all_strategies() {
    static const auto strategies = [] {
        std::vector<Strategy> list;
        for (int i = 1; i <= static_cast<int>(Strategy::vector); ++i) {
            list.push_back(static_cast<Strategy>(i));
        }
        return list;
    }();
    return strategies;
}

std::string_view name_of(Strategy strategy) { return names.at(static_cast<std::size_t>(strategy)); }

Strategy strategy_named(std::string_view name) {
    std::string list;
    std::optional<std::string> guess = closest(name, {names.begin(), names.end()});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (folded(name) == folded(names[i])) return static_cast<Strategy>(i);
        if (name.size() > 2 && folded(names[i]).starts_with(folded(name))) guess = names[i];
        list += (i == 0 ? "" : ", ") + std::string(names[i]);
    }
    throw Error("there is no strategy \"" + excerpt(name) + "\"" +
                (guess ? "\n  did you mean " + *guess + "?" : "") + "\n  choose one of: " + list);
}

}  // namespace ntru
