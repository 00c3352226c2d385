#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "ntru/ring.hpp"
#include "support/errors.hpp"

namespace ntru {
namespace {

using ::testing::HasSubstr;
using ::testing::Optional;
using testing::refuses;

void expect_all_give(const std::string& expected, std::initializer_list<const char*> texts) {
    for (const char* text : texts) EXPECT_EQ(to_string(parse_polynomial(text)), expected) << text;
}

TEST(Parsing, ReadsSumsAndLists) {
    expect_all_give("x^3 - x + 1",
                    {"x^3 - x + 1", "[1 -1 0 1]", "1,-1,0,1", " [ 1, -1, 0, +1 ]\r\n", "1 -1 0 1",
                     "1 \u2212 1*X + x**3", "2x^3+1-x^3-x", "(1,-1,0,1)"});
    expect_all_give("0", {"[]", "0", "0x", "0x^2", "x^9 - x^9"});
}

TEST(Parsing, ReadsLatexAndWebPages) {
    expect_all_give("x^10 - 3x^2 + 1",
                    {"x^{10} - 3x^{2} + 1", "$x^{ 10 } - 3 \\cdot x^2 + 1$", "x^(10) - 3x^(2) + 1",
                     "\\(\\alpha^{10} - 3\\,\\alpha^2 + 1\\)", "\\left(x^{10} - 3x^2 + 1\\right)",
                     "x¹⁰ − 3x² + 1", "ζ¹⁰\u00a0–\u00a03·ζ² + ζ⁰", "𝑥¹⁰ − 3𝑥² + 1"});
    expect_all_give("x^6543 + x^987", {"x⁹⁸⁷ + x⁶⁵⁴³"});
}

TEST(Parsing, ReadsAnyOneVariable) {
    expect_all_give("3x^2 + 1", {"3*xbar^2 + 1", "3t^2 + 1", "3*z4^2 + 1", "3 a_1**2 + 1"});
    expect_all_give("x + 1", {"y + 1", "alpha + 1", "tbar + 1", "x_1 + 1", "e+1"});
    expect_all_give("x", {"+t", "f_{p} = x", "xbar", "alpha^1"});
    for (const char* text : {"x + y", "t^2 + T", "xbar + x", "f(x) = t + 1", "xy^2 + 1", "2xy",
                             "Poly(x + 1, y)", "Poly(x + 1, x, y, domain='ZZ')"}) {
        EXPECT_TRUE(refuses([&] { parse_polynomial(text); }, {"one variable"})) << text;
    }
}

TEST(Parsing, LooksInsideWrappers) {
    expect_all_give("x^2 + 1", {"(x^2 + 1)", "((x^2 + 1))", "f = x^2 + 1", "f_p(t) = (t^2 + 1)",
                                "f := x^2 + 1;", "Poly(x**2 + 1, x, domain='ZZ')",
                                "Poly(t**2 + 1, t, domain='GF(3)')", "Poly(x**2 + 1, x, modulus=3)",
                                "{1, 0, 1}", "h = [1, 0, 1]", "$\\{1, 0, 1\\}$"});
    expect_all_give("5", {"f(x) = 5", "Poly(5, x, domain='ZZ')"});
}

TEST(Parsing, RefusesWhatItWouldMisread) {
    const std::map<std::string, std::vector<const char*>> kinds{
        {"a product", {"Poly(x, x, domain='ZZ') * Poly(x, x)"}},
        {"unfinished", {"", "$", "f =", "x^", "x +", "3*", "x^{2", "(x + 1", "Poly(x, x", "[1 2"}},
        {"a bad list", {"1,,2", "1,2,", "1 2]", "{1, 2)", "1 + 2", "1-2", "1\u202f000"}},
        {"a bad power",
         {"x^-1", "x⁻¹", "x^2²", "x²3", "2³x", "x^99999999999999999999", "x⁹⁹⁹⁹⁹⁹⁹⁹"}},
        {"not expanded", {"x x", "2 3x", "x*y", "(x + 1)^2", "(x + 1)(x - 1)", "-(x + 1)"}},
        {"not an integer", {"1.5", "0x10", "0xff + 1", "1e5", "1e+5", "2E-3"}},
        {"a lost exponent", {"x2 + 1", "x3 + x + 1"}},
        {"a word", {"None", "f", "nan", "key.txt", "12ab"}},
        {"an equation", {"x^2 + 1 = 0", "f(2) = 5", "f = g = x"}},
        {"highest degree first", {"Poly([1, 0, 2], x)"}}};
    for (const auto& [kind, texts] : kinds) {
        for (const char* text : texts) {
            EXPECT_TRUE(refuses([&] { parse_polynomial(text); }, {"expected"}))
                << kind << ": " << text;
        }
    }
}

TEST(Parsing, WarnsOfAListThatIsTooLongOrBeginsWithItsLength) {
    EXPECT_THAT(polynomial_warning("7 11  3 0 2 0 8 0 1", 7), Optional(HasSubstr("9 entries")));
    EXPECT_THAT(polynomial_warning("[1 0 0]", 2), Optional(HasSubstr("more than n = 2")));
    EXPECT_THAT(polynomial_warning("3 11  1 0 1", 7), Optional(HasSubstr("FLINT")));
    EXPECT_THAT(polynomial_warning("3  1 0 1"), Optional(HasSubstr("FLINT")));
    for (const char* text :
         {"3 0 2 0 8 0 1", "x^9 + 1", "3 1 0 1", "3  1  0  1", "4  1 0 1", "[]"}) {
        EXPECT_EQ(polynomial_warning(text, 7), std::nullopt) << text;
    }
}

}  // namespace
}  // namespace ntru
