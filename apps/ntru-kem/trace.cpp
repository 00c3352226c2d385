// demo --trace: textbook NTRUEncrypt, a step at a time.
#include <fmt/format.h>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/levels.hpp"
#include "common/ring_options.hpp"
#include "common/set_options.hpp"
#include "ntru/textbook.hpp"

namespace ntru::app {
namespace {

/// The steps as text and as JSON.
class Trace {
public:
    void say(const std::string& line) { text_ += line + "\n"; }

    /// Books write residues from 0 up, and small polynomials with signs.
    void residues(const char* name, const std::string& how, const Poly& poly) {
        centred(name, how, poly.ring().with_q(2 * poly.ring().q()).poly(poly.coefficients()));
    }

    void centred(const char* name, const std::string& how, const Poly& poly) {
        say(fmt::format("  {:<3} = {}{}", name,
                        how.empty() ? "" : how + "\n      = ", to_string(poly)));
        const Coefficients values = poly.centred();
        members.emplace_back(name, Json::array({values.begin(), values.end()}));
    }

    void print_as(const Arguments& arguments) const {
        print(arguments.has("json") ? Json::object(members).text() : text_);
    }

    Json::Members members;

private:
    std::string text_;
};

void show_wraps(Trace& trace, const Poly& exact, const Poly& a) {
    const Coefficients truth = exact.centred(), seen = a.centred();
    std::vector<Json> wraps;
    if (truth != seen) trace.say("\nThe modulus q is too small for p*r*g + f*m:");
    for (std::size_t i = 0; i < truth.size(); ++i) {
        if (truth[i] == seen[i]) continue;
        trace.say(fmt::format("  the coefficient of x^{} is {}, and wrapped to {}", i, truth[i],
                              seen[i]));
        wraps.push_back(Json::object({{"index", i}, {"value", truth[i]}, {"wrapped_to", seen[i]}}));
    }
    trace.members.emplace_back("wrapped", Json::array(wraps));
}

void show_keys(Trace& trace, const Textbook& book, const Textbook::Keys& keys, bool knows_g) {
    const bool with_p = book.h_includes_p();
    trace.say("Keys");
    trace.centred("f", "", keys.f);
    if (knows_g) trace.centred("g", "", keys.g);
    trace.residues("f_p", "1/f mod p", keys.f_p);
    trace.residues("f_q", "1/f mod q", keys.f_q);
    if (!knows_g) return;
    trace.residues("h", with_p ? "p*f_q*g mod q" : "f_q*g mod q", keys.h);
    trace.say(with_p ? "  Here h includes the factor p. Books that leave it out have"
                     : "  Here h does not include the factor p. Books that include it have");
    trace.residues("h'", "", with_p ? keys.f_q * keys.g : book.message_ring().q() * keys.h);
}

/// Returns the message.
Poly show_decryption(Trace& trace, const Textbook& book, const Textbook::Keys& keys,
                     const Poly& e) {
    const Poly a = keys.f * e;
    Poly decrypted = book.decrypt(keys.f, keys.f_p, e);
    trace.say("\nDecryption");
    trace.centred("a", "f*e mod q, centred", a);
    trace.centred("b", "a mod p", book.message_ring().lift(a));
    trace.centred("m'", "f_p*b mod p", decrypted);
    return decrypted;
}

/// Returns whether the message came back.
bool show_exchange(Trace& trace, const Textbook& book, const Textbook::Keys& keys, const Poly& m,
                   const Poly& r) {
    const Ring& rp = book.message_ring();
    if (2 * m.norm_infinity() > rp.q()) {
        throw Error(
            fmt::format("--m has a coefficient that is too large for p = {0}\n"
                        "  centre it: each must be from -{1} to {1}",
                        decimal(rp.q()), decimal(rp.q() / 2)));
    }
    const Poly e = book.encrypt(keys.h, m, r);
    trace.say("\nEncryption");
    trace.centred("m", "", m);
    trace.centred("r", "", r);
    trace.residues("e", book.h_includes_p() ? "r*h + m mod q" : "p*r*h + m mod q", e);
    const bool agree = show_decryption(trace, book, keys, e) == rp.lift(m);
    show_wraps(trace, book.unreduced(keys, m, r), keys.f * e);
    trace.say(agree ? "\nm' = m: the messages agree" : "\nm' differs from m: decryption failed");
    trace.members.emplace_back("agree", agree);
    return agree;
}

void check_options_for_ciphertext(const Arguments& arguments) {
    if (arguments.has("m") || arguments.has("r")) {
        throw Error("--e is already encrypted, so it takes no --m or --r\n  leave them out");
    }
    if (!arguments.has("f") && !arguments.has("seed")) {
        throw Error("--e needs the key that it was encrypted to\n  give --f, or that key's --seed");
    }
}

}  // namespace

Status trace(const Arguments& arguments) {
    const bool only_decrypts = arguments.has("e");
    if (only_decrypts) check_options_for_ciphertext(arguments);
    const ParameterSet set = chosen_set(arguments);
    const Textbook book(set, make_kem(set, arguments).strategy().value_or(Strategy::planned));
    const Ring &rq = book.ring(), &rp = book.message_ring();
    const auto random = make_random(arguments);
    const auto given_or = [&](const char* name, const Poly& drawn) {
        return arguments.has(name) ? poly_of(rq, arguments, name) : drawn;
    };
    const Textbook::Keys drawn = book.generate_keys(*random);
    const Textbook::Keys keys = book.keys_from(given_or("f", drawn.f), given_or("g", drawn.g));

    Trace trace;
    trace.members = json_of(set);
    trace.members.emplace_back("h_includes_p", book.h_includes_p());
    trace.say(
        fmt::format("{}\nin {}, with p = {}\n", set.to_string(), to_string(rq), decimal(rp.q())));
    // A ciphertext for a given f has nothing to do with a g that is drawn here.
    show_keys(trace, book, keys, !only_decrypts || arguments.has("g") || !arguments.has("f"));
    Status status = success;
    if (only_decrypts) {
        const Poly e = poly_of(rq, arguments, "e");
        trace.say("\nCiphertext");
        trace.residues("e", "", e);
        show_decryption(trace, book, keys, e);
    } else {
        const Poly m = given_or("m", rq.lift(rp.uniform(*random)));
        const Poly r = given_or("r", book.sample_r(*random));
        if (!show_exchange(trace, book, keys, m, r)) status = check_failed;
    }
    trace.print_as(arguments);
    return status;
}

}  // namespace ntru::app
