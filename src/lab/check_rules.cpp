// A verdict on every rule, where building a set stops at the first that fails.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "catalogue/build_set.hpp"
#include "core/words.hpp"
#include "files/parameter_file.hpp"
#include "ntru/analysis.hpp"

namespace ntru {
namespace {

using Outcome = RuleCheck::Outcome;

Settings settings_of(const std::string& text) {
    const SetSource source = source_of(text);
    if (source == SetSource::file) return read_parameter_file(text);
    return Settings::from_line(
        source == SetSource::line ? text : ParameterSet::named(text).to_string(), "");
}

Outcome outcome_of(const Verdict& verdict) {
    switch (verdict.outcome) {
        case Verdict::Outcome::passed:
            return Outcome::passed;
        case Verdict::Outcome::failed:
            return Outcome::failed;
        case Verdict::Outcome::waived:
            return Outcome::waived;
        default:
            return Outcome::skipped;
    }
}

RuleCheck explain(const Verdict& verdict, const Review& reviewed, const Settings& settings) {
    const Field& field = *verdict.field;
    RuleCheck check{
        std::string(field.key),
        reviewed.values.has(field.key) ? spelled(field, reviewed.values.at(field.key)) : "",
        verdict.statement, outcome_of(verdict)};
    // A number too long for 64 bits was saturated, so only its text is true.
    if (const Setting* given = settings.find(field.key);
        given != nullptr && check.value.ends_with(std::to_string(INT64_MAX))) {
        check.value = excerpt(trimmed(given->text));
    }
    if (check.outcome != Outcome::failed) return check;
    if (field.count == 1)
        check.nearest = nearest_valid(field, reviewed.values, reviewed.allow_failures);
    check.advice = other_cure(verdict, reviewed.values, reviewed.allow_failures);
    if (check.nearest.empty() && check.advice.empty()) {
        check.advice = fmt::format("change {}", fmt::join(field.needs, " or "));
        if (field.count > 1) check.advice += fmt::format(", or leave {} out", field.key);
    }
    return check;
}

RuleCheck check_proof(const Proof& proof, const Review& reviewed, bool is_due) {
    RuleCheck check{std::string(proof.key), std::to_string(reviewed.values[proof.key]),
                    std::string(proof.statement), Outcome::skipped};
    if (!is_due || reviewed.family.ntl.prove == nullptr) return check;
    check.outcome = reviewed.family.ntl.prove(reviewed.values) ? Outcome::passed : Outcome::failed;
    if (check.outcome == Outcome::failed) {
        check.advice = "few rings pass: `ntru-params search` finds them";
    }
    return check;
}

}  // namespace

SetCheck check_set(const std::string& text) {
    const Settings settings = settings_of(text);
    const Review reviewed = review(settings);
    std::vector<RuleCheck> checks;
    checks.reserve(reviewed.verdicts.size() + 1);
    for (const Verdict& verdict : reviewed.verdicts)
        checks.push_back(explain(verdict, reviewed, settings));
    if (const auto& proof = reviewed.family.definition.proof) {
        const std::string_view degree = reviewed.family.definition.fields.front().key;
        const bool ring_is_valid = std::ranges::all_of(checks, [&](const RuleCheck& check) {
            return check.outcome == Outcome::passed ||
                   (check.key != degree && check.key != proof->key);
        });
        checks.push_back(check_proof(*proof, reviewed, ring_is_valid));
    }
    if (std::ranges::count(checks, Outcome::failed, &RuleCheck::outcome) > 0) return {checks, {}};
    // What is no rule, such as nist_level, must be right too before a set is called valid.
    return {checks, build_set(settings)};
}

std::vector<RuleCheck> check_rules(const std::string& text) { return check_set(text).rules; }

}  // namespace ntru
