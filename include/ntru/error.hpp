#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace ntru {

/// The errors whose cure is spelled differently in C++, on a command line and in each binding.
/// Later versions may add codes, and give one to an error that is `other` today.
enum class ErrorCode {
    other,
    file_exists,        ///< An output would replace a file without leave.
    set_not_given,      ///< A key file does not name its set.
    content_not_given,  ///< A raw key file's length fits several contents.
    unknown_set,        ///< No built-in set has this name.
    set_signs,          ///< A set for signatures was used for key encapsulation.
    set_does_not_sign,  ///< The reverse.
    needs_ntl_engine,   ///< Only the engine that is not constant time runs the set.
    no_such_engine,     ///< The set does not run on the engine that was asked for.
    message_too_long,   ///< The set cannot encrypt this message directly.
    factors_not_found,  ///< The primes of a ring's q are needed, and too large to find.
    different_rings,    ///< Two operands are of unequal rings.
    stuck_random,       ///< The random source repeats itself.
};

/// Bad input, or a resource that failed. The first line of `what()` says what is wrong; any
/// further lines, indented by two spaces, give the rule and the cure.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// `what()` is the problem, and then a line with the code's cure in C++.
    Error(ErrorCode code, const std::string& problem);

    ErrorCode code() const noexcept { return code_; }

    /// `what()` with another cure in place of the code's, for a front end to show. An empty cure,
    /// or the code `other`, leaves it as it is.
    std::string with_cure(std::string_view cure) const;

    /// The same error as "PLACE: ...", such as the file that it is about.
    Error at(std::string_view place) const;

private:
    ErrorCode code_ = ErrorCode::other;
};

}  // namespace ntru
