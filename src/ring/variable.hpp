// Which words of a typed polynomial name its variable.
#pragma once

#include <string_view>

namespace ntru::rings {

/// The name that the text begins with, such as `x`, `xbar`, `z3`, `a_1`, `ζ` or `\alpha`. Empty if
/// there is none.
std::string_view leading_name(std::string_view text);

bool has_name(std::string_view text);

/// How a name was used, over all the terms.
struct Usage {
    bool has_operator = false;  // An exponent follows it, or a sign of multiplication precedes it.
    long terms = 0;
};

/// What else the name may be, to finish "expected ...". Empty if it is plainly a variable.
std::string_view doubt_about(std::string_view name, const Usage& usage);

inline constexpr std::string_view more_than_a_word =
    "more than a word, or ^1 after a variable's name";

}  // namespace ntru::rings
