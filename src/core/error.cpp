#include "ntru/error.hpp"

namespace ntru {
namespace {

constexpr std::string_view next_line = "\n  ";

std::string_view cure_in_cpp(ErrorCode code) {
    switch (code) {
        case ErrorCode::other:
            break;
        case ErrorCode::file_exists:
            return "choose another name, or pass Overwrite::yes";
        case ErrorCode::set_not_given:
            return "pass its ParameterSet too";
        case ErrorCode::content_not_given:
            return "pass the Content that it holds";
        case ErrorCode::unknown_set:
            return "ParameterSet::catalogue() lists the built-in sets";
        case ErrorCode::set_signs:
            return "use it with a Signer, or choose a set for key encapsulation";
        case ErrorCode::set_does_not_sign:
            return "use it with a Kem, or choose a set for signatures";
        case ErrorCode::needs_ntl_engine:
            return "ask for that engine with Engine::reference";
        case ErrorCode::no_such_engine:
            return "ask for Engine::automatic";
        case ErrorCode::message_too_long:
            return "encrypt_file takes any set and any length";
        case ErrorCode::factors_not_found:
            return "give them with Ring::with_factors";
        case ErrorCode::different_rings:
            return "move one with Ring::lift";
        case ErrorCode::stuck_random:
            return "repair it, or use ntru::SystemRandom";
    }
    return {};
}

std::string joined(std::string problem, std::string_view cure) {
    return cure.empty() ? problem : problem.append(next_line).append(cure);
}

}  // namespace

Error::Error(ErrorCode code, const std::string& problem)
    : std::runtime_error(joined(problem, cure_in_cpp(code))), code_(code) {}

std::string Error::with_cure(std::string_view cure) const {
    std::string text = what();
    if (cure.empty() || code_ == ErrorCode::other) return text;
    return joined(text.substr(0, text.rfind(next_line)), cure);
}

Error Error::at(std::string_view place) const {
    Error placed{std::string(place) + ": " + what()};
    placed.code_ = code_;
    return placed;
}

}  // namespace ntru
