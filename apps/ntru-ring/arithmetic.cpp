// The commands that compute in a ring.
#include <NTL/ZZX.h>
#include <fmt/format.h>

#include <ostream>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/ring_options.hpp"
#include "common/set_options.hpp"
#include "ntru/planner.hpp"

namespace ntru::app {
namespace {

/// For a message. The JSON has it whole.
std::string abridged(const std::string& text) {
    constexpr std::size_t longest = 400;
    return text.size() > longest ? text.substr(0, longest) + "..." : text;
}

Status report(const Poly& result, const Arguments& arguments, Json::Members members = {}) {
    if (!arguments.has("json")) return print(to_string(result) + "\n"), success;
    members.insert(members.end(), {{"ring", to_string(result.ring())},
                                   {"polynomial", to_string(result)},
                                   {"coefficients", json_of(result)}});
    print(Json::object(members).text());
    return success;
}

Json::Members json_of_factor(const Ring& factor) {
    return {{"factor", to_string(factor.modulus())},
            {"degree", factor.n()},
            {"modulo", decimal(factor.q())}};
}

Status mul(const Arguments& arguments) {
    const Ring ring = ring_of(arguments);
    const Poly a = poly_of(ring, arguments, "A"), b = poly_of(ring, arguments, "B");
    return report(with_progress("multiplying", [&] { return a * b; }), arguments,
                  {{"strategy", name_of(plan(a, b).strategy)}});
}

Status inv(const Arguments& arguments) {
    const Ring ring = ring_of(arguments);
    const Poly a = poly_of(ring, arguments, "A");
    if (const auto inverse = with_progress("inverting", [&] { return a.inverse(); })) {
        return report(*inverse, arguments, {{"invertible", true}});
    }
    const Ring factor = a.common_factor().value_or(ring);
    if (arguments.has("json")) {
        print(Json::object(
                  {{"invertible", false}, {"common_factor", Json::object(json_of_factor(factor))}})
                  .text());
    }
    tell(fmt::format(
        "the polynomial has no inverse\n  modulo {} it has the common factor {} with the modulus",
        abridged(decimal(factor.q())), abridged(to_string(factor.modulus()))));
    return check_failed;
}

Status factor(const Arguments& arguments) {
    const Ring ring = ring_of(arguments);
    const auto factors = with_progress("factoring", [&] { return ring.factor_modulus(); });
    std::vector<Json> items;
    std::string text, heading;
    for (const auto& [part, multiplicity] : factors) {
        Json::Members members = json_of_factor(part);
        members.emplace_back("multiplicity", multiplicity);
        items.push_back(Json::object(members));
        const std::string modulo =
            "modulo " + decimal(part.q()) + (part.n() == ring.n() ? ", irreducible:\n" : ":\n");
        if (modulo != heading) text += heading = modulo;
        const std::string polynomial = to_string(part.modulus());
        text += multiplicity == 1 ? fmt::format("  {}\n", polynomial)
                                  : fmt::format("  ({})^{}\n", polynomial, multiplicity);
    }
    print(arguments.has("json")
              ? Json::object({{"ring", to_string(ring)}, {"factors", Json::array(items)}}).text()
              : text);
    return success;
}

/// Passes a stream to `print` a line at a time, as a basis can be larger than memory.
class Printer : public std::streambuf {
    int overflow(int c) override {
        line_ += static_cast<char>(c);
        if (c == '\n') print(line_), line_.clear();
        return c;
    }

    std::string line_;
};

Status lattice(const Arguments& arguments) {
    const bool sage = arguments.choice("format", {"fplll", "sage"}) == 1;
    const Poly h = poly_of(ring_of(arguments), arguments, "H");
    Printer printer;
    std::ostream out(&printer);
    out.exceptions(std::ios::badbit);
    write_ntru_lattice(out, h, sage ? LatticeFormat::sage : LatticeFormat::fplll);
    return success;
}

}  // namespace

Command mul_command() {
    return {"mul",
            "--ring KIND -n N -q Q [--strategy NAME] A B",
            "Multiply two polynomials",
            "--ring negacyclic -n 8 -q 17 \"x^7 + 2\" 1,1",
            ring_options({strategy_option(), json_option()}),
            mul,
            {"A", "B"}};
}

Command inv_command() {
    return {"inv",
            "--ring KIND -n N -q Q A",
            "Invert a polynomial, or name the factor that prevents it",
            "--ring cyclic -n 7 -q 41 \"x^6 - x^4 + x^3 + x^2 - 1\"",
            ring_options({strategy_option(), json_option()}),
            inv,
            {"A"}};
}

Command factor_command() {
    return {"factor",
            "--ring KIND -n N -q Q",
            "Factor the ring's modulus",
            "--ring negacyclic -n 256 -q 3329",
            ring_options({json_option()}),
            factor};
}

Command lattice_command() {
    return {"lattice",
            "--ring KIND -n N -q Q H",
            "Print a basis of the NTRU lattice of a public key",
            "-n 7 -q 41 30,26,8,38,2,40,20 | fplll",
            ring_options({{"format", "F", "fplll (the default) or sage"}}),
            lattice,
            {"H"}};
}

}  // namespace ntru::app
