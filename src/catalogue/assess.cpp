// A set's estimate and failure rate, from its family's model.
#include <fmt/format.h>

#include <algorithm>

#include "catalogue/family.hpp"
#include "ntru/analysis.hpp"
#include "params/integers.hpp"
#include "params/set_data.hpp"

namespace ntru {
namespace {

const Family& modelled_family(const ParameterSet& set) {
    if (const Family* family = find_family(set.family())) return *family;
    throw Error(mention(set) + " has no model to analyse\n  describe it as a LatticeProblem");
}

Estimate attacks_on(const ParameterSet& set, Variances variances) {
    return analysis::cost_of(
        modelled_family(set).model.instances(SetData::of(set).values(), variances));
}

// A claim is out of line if it is weaker than every published set of that level or a higher one.
void judge_level(const ParameterSet& set, int level, Estimate& result) {
    constexpr double tolerance = 4;  // What estimators differ by.
    const double bits = attacks_on(set, Variances::designers).classical_bits;
    double weakest = HUGE_VAL;
    for (const ParameterSet& published : ParameterSet::catalogue()) {
        if (published.nist_level().value_or(0) < level) continue;
        weakest = std::min(weakest, attacks_on(published, Variances::designers).classical_bits);
    }
    if (bits >= weakest - tolerance) return;
    result.warnings.push_back(fmt::format(
        "nist_level = {} is out of line: published sets that claim as much have {:.0f} bits or "
        "more, and this has {:.0f}",
        level, std::floor(weakest), std::floor(bits)));
}

}  // namespace

Estimate estimate(const ParameterSet& set, Variances variances) {
    Estimate result = attacks_on(set, variances);
    const analysis::Model& model = modelled_family(set).model;
    if (variances == Variances::designers && !model.convention.empty()) {
        result.notes.emplace_back(model.convention);
    }
    const RingShape& ring = SetData::of(set).properties().ring;
    if (ring == RingShape::cyclic(ring.n(), ring.q()) && !integers::is_prime(ring.n())) {
        result.warnings.emplace_back(
            "the degree is composite: folding the ring to a divisor of it can cost far less than "
            "these figures");
    }
    if (const auto level = set.nist_level()) judge_level(set, *level, result);
    return result;
}

FailureRate failure_rate(const ParameterSet& set) {
    const Family& family = modelled_family(set);
    const SetData& data = SetData::of(set);
    if (set.signs())
        return {std::nullopt,
                "proof: the signer tries again until a signature is short enough to verify"};
    std::string reason = "even the largest possible noise decodes correctly";
    if (!data.properties().can_fail) {
        for (const Field& field : family.definition.fields) {
            for (const Rule& rule : field.rules) {
                if (rule.purpose != Rule::Purpose::no_failures) continue;
                reason += fmt::format(", by the rule that {}", rule.statement);
            }
        }
        return {std::nullopt, "proof: " + reason};
    }
    const analysis::Noise noise = family.model.noise(data.values());
    const double log2 = analysis::log2_failure(noise);
    if (std::isinf(log2)) return {std::nullopt, "convolution: " + reason};
    return {log2, fmt::format("convolution, assuming that {}", noise.assumption)};
}

KeyLattice key_lattice(const PublicKey& key) {
    const Family* family = find_family(key.set().family());
    if (family != nullptr && family->ntl.key_lattice != nullptr) {
        return family->ntl.key_lattice(SetData::of(key.set()).values(), key.bytes());
    }
    std::string names;
    for (const Family& other : families()) {
        if (other.ntl.key_lattice != nullptr) names += fmt::format(" {}", other.definition.name);
    }
    throw Error(fmt::format("there is no key recovery for {}\n  {}", key.set().family(),
                            names.empty() ? "link with ntru::ntru" : "choose one of:" + names));
}

}  // namespace ntru
