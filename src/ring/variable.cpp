#include "ring/variable.hpp"

#include <algorithm>

namespace ntru::rings {
namespace {

constexpr std::string_view digits = "0123456789";

/// The bytes of the letter that the text begins with, or 0. Word processors and web pages set
/// variables in Unicode's mathematical alphabets.
std::size_t letter_size(std::string_view text) {
    const auto is_within = [text](std::string_view first, std::string_view last) {
        const std::string_view start = text.substr(0, first.size());
        return start.size() == first.size() && first <= start && start <= last;
    };
    if (is_within("a", "z") || is_within("A", "Z")) return 1;
    if (is_within("\u0391", "\u03c9")) return 2;  // Greek.
    return is_within("\U0001d400", "\U0001d7cb") ? 4 : 0;
}

}  // namespace

std::string_view leading_name(std::string_view text) {
    std::size_t size = text.starts_with('\\') ? 1 : 0;
    if (letter_size(text.substr(size)) == 0) return {};
    while (size < text.size()) {
        const std::string_view rest = text.substr(size);
        const bool is_index = rest[0] == '_' || digits.find(rest[0]) != digits.npos;
        const std::size_t step = is_index ? 1 : letter_size(rest);
        if (step == 0) break;
        size += step;
    }
    return text.substr(0, size);
}

bool has_name(std::string_view text) {
    while (!text.empty() && letter_size(text) == 0) text.remove_prefix(1);
    return !text.empty();
}

std::string_view doubt_about(std::string_view name, const Usage& usage) {
    if (name.size() > 3 && name.ends_with("bar")) name.remove_suffix(3);  // Sage's, in a quotient.
    if (name.size() == letter_size(name)) return {};
    if (name.find_first_not_of("txyzTXYZ") == name.npos) return "one variable, not a product";
    if (usage.has_operator) return {};
    // Copying from a PDF turns x² into x2.
    if (name.substr(0, name.find('_')).find_first_of(digits) != name.npos) {
        return "^ before an exponent, or ^1 after a variable's name";
    }
    // Such as a file's name, or None.
    return usage.terms > 1 ? "" : more_than_a_word;
}

}  // namespace ntru::rings
