#include "core/distribution.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <numbers>

#include "core/words.hpp"
#include "ntru/error.hpp"

namespace ntru {

Distribution Distribution::gaussian_of_width(std::int64_t hundredths) {
    return gaussian(static_cast<double>(hundredths) / 100 * std::numbers::inv_sqrtpi /
                    std::numbers::sqrt2);
}

Distribution Distribution::parse(std::string_view text, int n) {
    if (text == "ternary") return ternary();
    if (const std::size_t colon = text.find(':'); colon != text.npos) {
        const std::string_view name = text.substr(0, colon);
        const char* const end = text.data() + text.size();
        double size = 0;
        if (std::from_chars(text.data() + colon + 1, end, size).ptr != end) size = 0;
        const auto whole_up_to = [size](int most) {
            return size >= 1 && size <= most && size == std::floor(size);
        };
        if (name == "weight" && whole_up_to(n)) return of_weight(static_cast<int>(size), n);
        if (name == "binomial" && whole_up_to(256)) return binomial(static_cast<int>(size));
        if (name == "uniform" && whole_up_to(4000)) {
            return uniform(-static_cast<int>(size), static_cast<int>(size));
        }
        if (name == "gaussian" && size >= 0.25 && size <= 10000) return gaussian(size);
    }
    throw Error(fmt::format(
        "\"{}\" is not a distribution\n  give ternary, weight:W (1 to {}), binomial:K (1 to 256), "
        "uniform:BOUND (1 to 4000) or gaussian:SIGMA (0.25 to 10000)",
        excerpt(text), n));
}

}  // namespace ntru
