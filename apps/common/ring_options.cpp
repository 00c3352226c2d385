#include "common/ring_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "common/console.hpp"
#include "common/set_options.hpp"
#include "common/timing.hpp"
#include "ntru/input.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

NTL::ZZX polynomial_of(const Arguments& arguments, const std::string& name,
                       std::optional<long> n = {}) {
    const std::string& text = arguments.get(name);
    const bool is_file = text.front() == '@';
    const std::string content = is_file ? read_text(text.substr(1), 64 << 10) : text;
    const std::string option = (name.front() >= 'a' ? "--" : "") + name;
    const std::string source = is_file ? printable(text.substr(1)) : option;
    try {
        if (const auto warning = polynomial_warning(content, n))
            tell("warning: " + source + ": " + *warning);
        return parse_polynomial(content);
    } catch (const Error& error) {
        throw error.at(source);
    }
}

Ring unpinned_ring(const Arguments& arguments) {
    const auto refuse_beside = [&](const char* given, const std::vector<std::string>& others) {
        for (const std::string& other : others) {
            if (!arguments.has(other)) continue;
            throw Error(fmt::format("{} already decides --{}\n  remove one of them", given, other));
        }
    };
    if (arguments.has("params")) {
        refuse_beside("-p", {"ring", "n", "q", "modulus"});
        const ParameterSet set = resolve_set(arguments.get("params"));
        warn_about(set);
        return Ring::of(set);
    }
    const NTL::ZZ q = parse_integer(arguments.get("q"), "-q");
    if (arguments.has("modulus")) {
        refuse_beside("--modulus", {"ring", "n"});
        return Ring::monic(polynomial_of(arguments, "modulus"), q);
    }
    arguments.get("n");  // Throws if it is missing.
    return named_ring(arguments, static_cast<long>(arguments.number("n", 1, 1 << 20).value_or(0)),
                      q);
}

}  // namespace

std::vector<Option> ring_options(const std::vector<Option>& more) {
    std::vector<Option> options{
        {"ring", "KIND",
         "cyclic (x^n - 1, the default), negacyclic (x^n + 1) or prime (x^n - x - 1)"},
        {"n,n", "N", "the degree"},
        {"q,q", "Q", "the coefficients' modulus, of any size: 2048, 2^11 or 2^127-1"},
        {"modulus", "POLY", "any monic polynomial, instead of --ring and -n"},
        {"params,p", "SET", "the ring of a parameter set, instead of all those"},
        {"factors", "P,...", "primes that divide q, if they are too large to find"}};
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Ring named_ring(const Arguments& arguments, long n, const NTL::ZZ& q) {
    const auto kind = arguments.choice("ring", {"cyclic", "negacyclic", "prime"});
    return (kind == 0 ? Ring::cyclic : kind == 1 ? Ring::negacyclic : Ring::prime)(n, q);
}

Ring ring_of(const Arguments& arguments) {
    Ring ring = unpinned_ring(arguments);
    if (arguments.has("factors")) {
        std::vector<Integer> primes;
        std::istringstream list(arguments.get("factors"));
        for (std::string item; std::getline(list, item, ',');) {
            primes.emplace_back(parse_integer(item, "--factors"));
        }
        ring = ring.with_factors(primes);
    }
    if (!arguments.has("strategy")) return ring;
    return ring.with_strategy(strategy_named(arguments.get("strategy")));
}

NTL::ZZ parse_integer(const std::string& text, const std::string& name) {
    std::string rest = text;
    std::erase(rest, ' ');
    const auto refusal = [&] {
        return Error(
            fmt::format("{} cannot be \"{}\"\n  give a whole number of up to 65536 bits, such "
                        "as 2048, 2^11 or 2^127-1",
                        name, printable(text.substr(0, 40))));
    };
    const auto number = [&] {
        const std::string digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        if (digits.empty() || digits.size() > 20000 || text.find(digits) == std::string::npos)
            throw refusal();
        rest.erase(0, digits.size());
        return NTL::conv<NTL::ZZ>(digits.c_str());
    };
    const auto accept = [&](char sign) {
        return rest.starts_with(sign) && (rest.erase(0, 1), true);
    };

    NTL::ZZ value = number();
    if (accept('^')) {
        const NTL::ZZ exponent = number();
        if (exponent * NumBits(value) > 1 << 17 || exponent > 1 << 17) throw refusal();
        value = power(value, NTL::conv<long>(exponent));
    }
    if (accept('+')) {
        value += number();
    } else if (accept('-')) {
        value -= number();
    }
    if (!rest.empty()) throw refusal();
    return value;
}

Poly poly_of(const Ring& ring, const Arguments& arguments, const std::string& name) {
    return ring.poly(polynomial_of(arguments, name, ring.n()));
}

std::string decimal(const NTL::ZZ& number) {
    return to_string(NTL::ZZX(NTL::INIT_MONO, 0, number));
}

Json json_of(const Poly& poly) {
    const NTL::ZZX values = poly.to_ZZX();
    std::vector<Json> items;
    items.reserve(poly.ring().n());
    for (long i = 0; i < poly.ring().n(); ++i) items.emplace_back(decimal(coeff(values, i)));
    return Json::array(items);
}

NTL::ZZ ntt_friendly_prime(long bits) {
    for (long step = 1L << std::min(bits - 1, 15L);; step /= 2) {
        for (NTL::ZZ q = NTL::power2_ZZ(bits - 1) + 1; NumBits(q) == bits; q += step) {
            if (ProbPrime(q)) return q;
        }
    }
}

Poly sparse_operand(const Ring& ring) {
    BenchmarkRandom random;
    const long weight = std::min(ring.n(), 32L);
    return ring.fixed_weight(weight - weight / 2, weight / 2, random);
}

}  // namespace ntru::app
