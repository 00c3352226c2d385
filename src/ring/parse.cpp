// Polynomials as people type them, and as they paste them from papers and algebra systems.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/words.hpp"
#include "ntru/ring.hpp"
#include "ring/variable.hpp"

namespace ntru {
namespace {

constexpr long max_exponent = 1L << 21;
constexpr std::size_t max_digits = 40000;  // Twice the largest q.
constexpr std::string_view digits = "0123456789";

using Tokens = std::initializer_list<std::string_view>;

struct Brackets {
    std::string_view opener, closer;
};

/// Without LaTeX's marks around a formula, or the semicolon that ends a statement.
std::string_view unwrapped(std::string_view text) {
    for (const auto [opener, closer] : std::initializer_list<Brackets>{
             {"", ";"}, {"$", "$"}, {"$", "$"}, {"\\(", "\\)"}, {"\\[", "\\]"}}) {
        if (text.starts_with(opener) && text.substr(opener.size()).ends_with(closer)) {
            text = trimmed(text.substr(opener.size(), text.size() - opener.size() - closer.size()));
        }
    }
    return text;
}

class Parser {
public:
    explicit Parser(std::string_view text) : text_(trimmed(text)), rest_(unwrapped(text_)) {
        skip_label();
    }

    bool is_list() const { return !rings::has_name(rest_); }
    std::string_view body() const { return trimmed(rest_); }
    /// The entries of a list, or the terms of a sum, once they are read.
    long count() const { return usage_.terms; }

    NTL::ZZX read() {
        is_list() ? list() : wrapped_sum();
        if (!at_end()) refuse("the end");
        result_.normalize();
        return std::move(result_);
    }

private:
    /// `f =`, `f(x) =` or `f :=`.
    void skip_label() {
        if (rest_.find('=') == std::string_view::npos) return;
        const std::string_view start = rest_;
        std::string_view argument;
        bool is_label = !read_name().empty();
        if (is_label && accept("{")) {  // LaTeX's subscript, as in f_{p}.
            skip_to_closer("{", "}");
            is_label = accept("}");
        }
        if (is_label && accept("(")) {
            argument = read_name();
            is_label = !argument.empty() && accept(")");
        }
        if (is_label && accept_any({"=", ":="})) {
            variable_ = argument;
        } else {
            rest_ = start;
        }
    }

    void wrapped_sum() {
        if (accept("Poly(")) {
            sum();
            sympy_arguments();
        } else {
            std::vector<std::string_view> closers;
            while (const auto closer = open({{"(", ")"}, {"{", "}"}, {"\\left(", "\\right)"}})) {
                closers.push_back(*closer);
            }
            sum();
            for (; !closers.empty(); closers.pop_back()) expect(closers.back());
        }
        // One letter alone is more often a file's name, without its @, than a variable.
        const bool is_bare = text_.size() == 1 && folded(text_) != "x";
        const std::string_view doubt =
            is_bare ? rings::more_than_a_word : rings::doubt_about(variable_, usage_);
        if (first_use_.empty() || doubt.empty()) return;
        rest_ = first_use_;
        refuse(std::string(doubt));
    }

    /// What follows the sum in `Poly(x**2 + 1, x, domain='GF(3)')`.
    void sympy_arguments() {
        if (accept(",") && !read_variable()) refuse("the variable");
        usage_.has_operator = true;
        if (accept(",")) {
            if (!accept_any({"domain", "modulus"})) refuse("only one variable");
            expect("=");
            skip_to_closer("(", ")");
        }
        expect(")");
    }

    /// Stops at the bracket that closes one which is already open.
    void skip_to_closer(std::string_view opener, std::string_view closer) {
        for (int depth = 1; !rest_.empty(); rest_.remove_prefix(1)) {
            if (rest_.starts_with(opener)) ++depth;
            if (rest_.starts_with(closer) && --depth == 0) return;
        }
    }

    /// Terms such as -3x^2 or 3*t**2, in any order.
    void sum() {
        term(read_sign());
        while (const int sign = read_sign()) term(sign);
        if (!at_end() && !at_any({")", "}", ",", "\\right"})) refuse("+ or -");
    }

    void term(int sign) {
        skip_blanks();
        const bool has_number = at_digit();
        const NTL::ZZ size = has_number ? read_coefficient() : NTL::ZZ(1);
        const bool has_times =
            has_number && accept_any({"*", "\\cdot", "\\times", "\u00b7", "\u00d7", "\u22c5"});
        long exponent = 0;
        if (read_variable()) {
            const std::optional<long> given = read_exponent();
            usage_.has_operator |= has_times || given.has_value();
            exponent = given.value_or(1);
        } else if (!has_number || has_times) {
            refuse(has_number ? "the variable" : "a number or a variable");
        }
        add(exponent, sign < 0 ? -size : size);
    }

    /// Numbers with commas or blanks between them, perhaps in brackets.
    void list() {
        const auto closer = open({{"[", "]"}, {"(", ")"}, {"{", "}"}, {"\\{", "\\}"}});
        const auto closes = [&] { return closer ? accept(*closer) : at_end(); };
        // NTL prints zero as [].
        bool done = closer && closes();
        for (long index = 0; !done; ++index) {
            if (index > max_exponent) refuse("the end: the list is too long");
            const int sign = read_sign();
            const NTL::ZZ size = read_digits();
            add(index, sign < 0 ? -size : size);
            // A typeset space does not count, since it may only group the digits of one number.
            const bool spaced = !rest_.empty() && blanks.find(rest_[0]) != std::string_view::npos;
            done = closes();
            if (!done && closer && at_end()) expect(*closer);
            if (!done && !accept(",") && !spaced) refuse("a comma or a space");
        }
    }

    [[noreturn]] void refuse(const std::string& expected) const {
        const std::string place = rest_.empty() ? "at its end" : "at \"" + excerpt(rest_) + "\"";
        throw Error("cannot read the polynomial \"" + excerpt(text_) + "\": " + place +
                    ", expected " + expected +
                    "\n  write x^3 - x + 1, or from the lowest degree up [1 -1 0 1] or 1,-1,0,1");
    }

    bool take(std::string_view token) {
        if (!rest_.starts_with(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    void skip_blanks() {
        static constexpr std::array<std::string_view, 8> typeset{
            "\u00a0", "\u2009", "\u202f", "\u2062", "\\,", "\\;", "\\!", "\\ "};
        do {
            rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
        } while (std::ranges::any_of(typeset, [&](auto space) { return take(space); }));
    }

    bool at_end() {
        skip_blanks();
        return rest_.empty();
    }

    bool at_digit() const { return rest_.substr(0, 1).find_first_of(digits) == 0; }

    bool at_any(Tokens tokens) {
        skip_blanks();
        return std::ranges::any_of(tokens, [&](auto token) { return rest_.starts_with(token); });
    }

    bool accept_any(Tokens tokens) {
        skip_blanks();
        return std::ranges::any_of(tokens, [&](auto token) { return take(token); });
    }

    bool accept(std::string_view token) { return accept_any({token}); }

    void expect(std::string_view token) {
        if (!accept(token)) refuse(std::string(token));
    }

    /// Takes an opening bracket, and gives the one that closes it.
    std::optional<std::string_view> open(std::initializer_list<Brackets> kinds) {
        for (const auto [opener, closer] : kinds) {
            if (accept(opener)) return closer;
        }
        return std::nullopt;
    }

    /// 0 if there is none. Text pasted from a paper has U+2212 or an en dash for its minus.
    int read_sign() { return accept_any({"-", "\u2212", "\u2013"}) ? -1 : accept("+") ? 1 : 0; }

    std::string_view read_name() {
        skip_blanks();
        const std::string_view name = rings::leading_name(rest_);
        rest_.remove_prefix(name.size());
        return name;
    }

    bool read_variable() {
        if (at_any({"\\right"})) return false;
        const std::string_view name = rings::leading_name(rest_);
        if (name.empty()) return false;
        if (variable_.empty()) variable_ = name;
        if (first_use_.empty()) first_use_ = rest_;
        const auto is_x = [](std::string_view word) { return word == "x" || word == "X"; };
        if (name != variable_ && !(is_x(name) && is_x(variable_))) {
            refuse("only one variable, " + excerpt(variable_));
        }
        return take(name);
    }

    NTL::ZZ read_digits() {
        if (!at_digit()) refuse("a whole number");
        const std::string number(rest_.substr(0, rest_.find_first_not_of(digits)));
        if (number.size() > max_digits) refuse("at most " + std::to_string(max_digits) + " digits");
        rest_.remove_prefix(number.size());
        return NTL::conv<NTL::ZZ>(number.c_str());
    }

    /// 0xff and 1e+9 would otherwise pass for polynomials in xff and in e.
    NTL::ZZ read_coefficient() {
        const std::string_view start = rest_;
        NTL::ZZ number = read_digits();
        const bool is_hex = start.size() > 2 && start.starts_with("0x") &&
                            std::isxdigit(static_cast<unsigned char>(start[2])) != 0;
        const std::string mark = folded(rest_.substr(0, 1));
        const bool is_scientific = mark == "e" && rest_.substr(1, 1).find_first_of("+-") == 0 &&
                                   rest_.substr(2, 1).find_first_of(digits) == 0;
        if (!is_hex && !is_scientific) return number;
        rest_ = start;
        refuse("a whole number in decimal digits");
    }

    /// ^10, **10, ^{10}, ^(10) or ¹⁰.
    std::optional<long> read_exponent() {
        skip_blanks();
        const std::string_view start = rest_;
        NTL::ZZ exponent;
        if (accept_any({"^", "**"})) {
            const auto closer = open({{"{", "}"}, {"(", ")"}});
            skip_blanks();
            exponent = read_digits();
            if (closer) expect(*closer);
        } else {
            for (int digit = 0; exponent <= max_exponent && (digit = read_superscript()) >= 0;) {
                exponent = 10 * exponent + digit;
            }
            if (rest_.size() == start.size()) return std::nullopt;
        }
        if (exponent <= max_exponent) return NTL::conv<long>(exponent);
        rest_ = start;
        refuse("an exponent up to " + std::to_string(max_exponent));
    }

    /// -1 if there is none.
    int read_superscript() {
        static constexpr std::array<std::string_view, 10> raised{"⁰", "¹", "²", "³", "⁴",
                                                                 "⁵", "⁶", "⁷", "⁸", "⁹"};
        for (int digit = 0; digit < 10; ++digit) {
            if (take(raised[digit])) return digit;
        }
        return -1;
    }

    // Not SetCoeff, which searches for the new degree each time that a leading term cancels.
    void add(long exponent, const NTL::ZZ& value) {
        ++usage_.terms;
        if (exponent >= result_.rep.length()) result_.SetLength(exponent + 1);
        result_[exponent] += value;
    }

    std::string_view text_, rest_;
    std::string_view variable_, first_use_;
    rings::Usage usage_;
    NTL::ZZX result_;
};

/// FLINT prints a length, perhaps a modulus, two spaces, and then that many coefficients.
bool is_from_flint(std::string_view list, long entries) {
    const std::size_t gap = list.find("  ");
    if (gap == list.npos || list.find("  ", gap + 1) != list.npos) return false;
    const long header = std::ranges::count(list.substr(0, gap), ' ') + 1;
    return header <= 2 && list.starts_with(std::to_string(entries - header) + " ");
}

}  // namespace

NTL::ZZX parse_polynomial(std::string_view text) { return Parser(text).read(); }

std::optional<std::string> polynomial_warning(std::string_view text, std::optional<long> n) {
    Parser parser(text);
    if (!parser.is_list()) return std::nullopt;
    const std::string_view list = parser.body();
    parser.read();
    const char* const cure =
        "\n  if FLINT printed it, remove the length and the modulus before the two spaces";
    if (n && parser.count() > *n) {
        return fmt::format("the list has {} entries, more than n = {}, so it is reduced{}",
                           parser.count(), *n, cure);
    }
    if (!is_from_flint(list, parser.count())) return std::nullopt;
    return fmt::format("the list seems to begin with its length, which is read as a coefficient{}",
                       cure);
}

}  // namespace ntru
