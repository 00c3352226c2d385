// Ring-LWE key exchange with reconciliation: BCNS15, Singh's variants and NewHope of 2016.
#include "families/historic/rlwe-exchange/rules.hpp"

#include "families/newhope/rules.hpp"
#include "params/common_rules.hpp"
#include "params/integers.hpp"

namespace ntru {
namespace {

using namespace integers;
using Reconciliation = ExchangeValues::Reconciliation;

Properties describe_exchange(const ExchangeValues& v, std::string_view superseded) {
    const std::size_t poly = bytes_for_bits(v.n * ceil_log2(v.q));
    const std::size_t hints =
        bytes_for_bits(v.reconciliation == Reconciliation::peikert ? v.n : 2 * v.n);
    return {.ring = RingShape::negacyclic(v.n, v.q),
            .sizes = {poly + (v.gamma != 0 ? 32 : 0), poly, poly + hints, 32},
            .cpa_only = true,
            .can_fail = true,
            .superseded = superseded};
}

Definition ring_exchange_definition() {
    const Field degree{.key = "n", .least = 256, .most = 4096, .rules = {n_is_power_of_two}};
    const Field modulus{
        .key = "q",
        .least = 1025,
        .most = std::int64_t{1} << 40,
        .rules = {{"q must be odd", [](const Values& v) { return v["q"] % 2 == 1; }}}};
    const Field noise{
        .key = "noise", .words = {"gaussian", "uniform", "binomial"}, .derive = first_word};
    const Field width{
        .key = "width",
        .least = 1,
        .most = 3000,
        .needs = {"noise"},
        .rules = {{"width must be 130 or more for Gaussian noise, and otherwise at most 64",
                   [](const Values& v) {
                       return v.is("noise", "gaussian") ? v["width"] >= 130 : v["width"] <= 64;
                   }}}};
    const Field reconciliation{
        .key = "reconciliation",
        .words = {"peikert", "newhope"},
        .needs = {"n"},
        .derive = first_word,
        .rules = {{"NewHope's reconciliation needs n = 512 or 1024", [](const Values& v) {
                       return v.is("reconciliation", "peikert") || v["n"] == 512 || v["n"] == 1024;
                   }}}};
    return {"rlwe-exchange", {degree, modulus, noise, width, reconciliation}, [](const Values& v) {
                return describe_exchange(exchange_values(v),
                                         "by NewHope and then ML-KEM, which have no fixed public "
                                         "polynomial and resist active attacks");
            }};
}

// The keys of NewHope 1.1, but for its transform and version.
Definition newhope_2016_definition() {
    Definition definition = newhope_definition();
    definition.name = "newhope-usenix";
    definition.fields.resize(4);
    definition.fields[0].least = 512;
    definition.fields[0].most = 1024;
    definition.fields[2].derive = [](const Values&) { return Value{16}; };
    definition.describe = [](const Values& v) {
        return describe_exchange(exchange_values(v),
                                 "by NewHope 1.1 and then ML-KEM, which need no reconciliation and "
                                 "resist active attacks");
    };
    return definition;
}

Distribution noise_of(const Values& v) {
    if (v.is("noise", "gaussian")) return Distribution::gaussian_of_width(v["width"]);
    if (v.is("noise", "uniform")) return Distribution::uniform(-v["width"], v["width"]);
    return Distribution::binomial(v.small("width"));
}

}  // namespace

ExchangeValues exchange_values(const Values& v) {
    if (v.family() == "newhope-usenix") {
        return {v.small("n"), v["q"], Distribution::binomial(v.small("k")), Reconciliation::newhope,
                v.small("gamma")};
    }
    return {v.small("n"), v["q"], noise_of(v),
            v.is("reconciliation", "peikert") ? Reconciliation::peikert : Reconciliation::newhope};
}

namespace rlwe_exchange {

std::vector<Definition> definitions() {
    return {ring_exchange_definition(), newhope_2016_definition()};
}

}  // namespace rlwe_exchange
}  // namespace ntru
