#include "catalogue/build_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "catalogue/labels.hpp"
#include "core/words.hpp"
#include "ntru/text.hpp"

namespace ntru {
namespace {

using Outcome = Verdict::Outcome;

std::string cure_for(const Verdict& verdict, const Review& review, bool given) {
    const Field& field = *verdict.field;
    const std::string needs = fmt::format("{}", fmt::join(field.needs, " or "));
    std::vector<std::int64_t> nearest;
    if (field.count == 1) nearest = nearest_valid(field, review.values, review.allow_failures);

    std::vector<std::string> cures;
    if (!nearest.empty()) {
        cures.push_back(fmt::format("nearest valid value{}: {}", nearest.size() > 1 ? "s" : "",
                                    fmt::join(nearest, ", ")));
    } else if (field.count == 1) {
        cures.push_back(
            fmt::format("no {} is valid with these values: change {}", field.key, needs));
    }
    const std::string other = other_cure(verdict, review.values, review.allow_failures);
    if (!other.empty()) cures.push_back(other);
    if (given && is_default_valid(field, review.values, review.allow_failures)) {
        cures.push_back(fmt::format("leave {} out to get its default", field.key));
    } else if (!given && other.empty() && (!nearest.empty() || field.count > 1)) {
        cures.push_back(fmt::format("set {} yourself, or change {}", field.key, needs));
    } else if (cures.empty()) {
        cures.push_back(fmt::format("change {} or {}", field.key, needs));
    }
    if (verdict.purpose == Rule::Purpose::no_failures) {
        cures.emplace_back(
            "to experiment with decryption failures instead, set allow_failures = true");
    }
    return fmt::format("{}", fmt::join(cures, "\n  "));
}

void refuse_failed_rule(const Settings& settings, const Review& review) {
    const auto verdict = std::ranges::find(review.verdicts, Outcome::failed, &Verdict::outcome);
    if (verdict == review.verdicts.end()) return;

    const Field& field = *verdict->field;
    const Setting* setting = settings.find(field.key);
    const std::string value =
        setting != nullptr ? excerpt(trimmed(setting->text))
                           : spelled(field, review.values.at(field.key)) + ", its default here,";
    settings.refuse(setting, fmt::format("{} = {} is not valid for {}\n  {}\n  {}", field.key,
                                         value, review.family.definition.name, verdict->statement,
                                         cure_for(*verdict, review, setting != nullptr)));
}

std::optional<int> nist_level_of(const Settings& settings) {
    const Setting* setting = settings.find("nist_level");
    if (setting == nullptr) return std::nullopt;
    const std::int64_t level = settings.read(*setting, {.key = "nist_level"}).front();
    if (level < 1 || level > 5) {
        settings.refuse(setting, fmt::format("nist_level = {} is not one of NIST's levels\n"
                                             "  give a level from 1 to 5, or leave it out",
                                             excerpt(setting->text)));
    }
    return static_cast<int>(level);
}

// Free text becomes one line that is safe to print.
std::string free_text(const Settings& settings, std::string_view key) {
    const Setting* setting = settings.find(key);
    if (setting == nullptr) return {};
    std::string text{trimmed(setting->text)};
    std::ranges::replace_if(
        text, [](char c) { return blanks.find(c) != std::string_view::npos; }, ' ');
    return printable(text);
}

SetData checked_data(const Settings& settings) {
    Review reviewed = review(settings);
    refuse_failed_rule(settings, reviewed);
    const Definition& definition = reviewed.family.definition;

    SetData data;
    data.name = free_text(settings, "name");
    data.description = free_text(settings, "description");
    data.reference = free_text(settings, "reference");
    data.nist_level = nist_level_of(settings);
    const Values& values = reviewed.values;
    Properties properties = definition.describe(values);
    data.ring = properties.ring.to_string();
    data.sizes = properties.sizes;
    data.identity = data.family = definition.name;
    for (const Field& field : definition.fields) {
        const Value& value = values.at(field.key);
        if (field.is_implied && value == field.derive(values)) continue;
        data.identity += fmt::format(" {}={}", field.key, spelled(field, value));
    }
    // Only where the values need it, so that they alone decide the identity.
    if (std::ranges::count(reviewed.verdicts, Outcome::waived, &Verdict::outcome) > 0) {
        data.identity += " allow_failures=true";
        properties.can_fail = true;
    }
    data.checked = {std::move(reviewed.values), std::move(properties)};
    return data;
}

void prove_ring(const Settings& settings, const SetData& data, const Proof& proof,
                bool (*holds)(const Values&)) {
    const auto distance = [&](const ParameterSet& set) {
        return std::abs(SetData::of(set).properties().ring.n() - data.properties().ring.n());
    };
    const ParameterSet* nearest = nullptr;
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        if (set.family() != data.family) continue;
        if (set.ring() == data.ring) return;
        if (nearest == nullptr || distance(set) < distance(*nearest)) nearest = &set;
    }

    const Setting* setting = settings.find(proof.key);
    if (holds == nullptr) {
        settings.refuse(setting,
                        fmt::format("the ring {} is not built in, and checking it takes NTL\n"
                                    "  {}\n  link with ntru::ntru instead of ntru::kem",
                                    data.ring, proof.statement));
    }
    if (holds(data.values())) return;
    settings.refuse(
        setting,
        fmt::format(
            "{} = {} is not valid for {}: the modulus of {} factors\n  {}\n  try another {}{}",
            proof.key, data.values()[proof.key], data.family, data.ring, proof.statement, proof.key,
            nearest != nullptr ? ", or the nearest built-in set: " + mention(*nearest) : ""));
}

ParameterSet labelled(SetData data) {
    data.find_labels = labels_of;
    return SetData::wrap(std::move(data));
}

}  // namespace

const Family& family_of(const Settings& settings) {
    const Setting* setting = settings.find("family");
    if (setting != nullptr) {
        if (const Family* family = find_family(trimmed(setting->text))) return *family;
    }

    std::vector<std::string> names;
    for (const Family& family : families()) names.emplace_back(family.definition.name);
    const std::string choices = fmt::format("  set family to one of: {}", fmt::join(names, ", "));
    if (setting != nullptr) {
        const auto suggestion = closest(setting->text, names);
        settings.refuse(
            setting,
            fmt::format("there is no family \"{}\"\n{}{}", excerpt(setting->text),
                        suggestion ? "  did you mean " + *suggestion + "?\n" : "", choices));
    }
    for (const Setting& other : settings.entries) {
        if (closest(other.key, {"family"})) {
            settings.refuse(&other, fmt::format("there is no key \"{}\"\n  did you mean family?",
                                                excerpt(other.key)));
        }
    }
    settings.refuse(nullptr, "the family is missing\n" + choices);
}

Review review(const Settings& settings) {
    const Family& family = family_of(settings);
    const Definition& definition = family.definition;

    std::vector<std::string> keys;
    std::vector<std::string_view> required;
    for (const Field& field : definition.fields) {
        keys.emplace_back(field.key);
        if (field.derive == nullptr) required.push_back(field.key);
    }
    keys.insert(keys.end(),
                {"family", "name", "nist_level", "description", "reference", "allow_failures"});
    settings.refuse_keys_outside(keys, definition.name);
    settings.refuse_repeated_keys();

    Values values{definition};
    for (const Field& field : definition.fields) {
        if (const Setting* setting = settings.find(field.key)) {
            values.set(field.key, settings.read(*setting, field));
        } else if (field.derive == nullptr) {
            settings.refuse(nullptr,
                            fmt::format("{0} is missing\n  {1} needs {2}: add a value for {0}",
                                        field.key, definition.name, fmt::join(required, ", ")));
        }
    }
    const Setting* waiver = settings.find("allow_failures");
    const bool allow_failures =
        waiver != nullptr &&
        settings.read(*waiver, {.key = "allow_failures", .words = {"false", "true"}}).front() == 1;

    std::vector<Verdict> verdicts = check(values, allow_failures);
    return {family, allow_failures, std::move(values), std::move(verdicts)};
}

ParameterSet build_unproved_set(const Settings& settings, std::string_view default_name) {
    SetData data = checked_data(settings);
    if (data.name.empty()) data.name = printable(default_name);

    const auto& catalogue = ParameterSet::catalogue();
    const auto twin = std::ranges::find(catalogue, data.identity, &ParameterSet::to_string);
    data.published = twin != catalogue.end();
    if (data.published) {
        if (data.name.empty()) data.name = twin->name();
        if (data.description.empty()) data.description = twin->description();
        if (data.reference.empty()) data.reference = twin->reference();
        if (!data.nist_level) data.nist_level = twin->nist_level();
    }
    if (data.name.empty()) data.name = data.identity;
    return labelled(std::move(data));
}

void prove(const ParameterSet& set, const Settings& settings) {
    const Family& family = *find_family(set.family());
    const std::optional<Proof>& proof = family.definition.proof;
    if (proof && !set.is_published())
        prove_ring(settings, SetData::of(set), *proof, family.ntl.prove);
}

ParameterSet build_set(const Settings& settings, std::string_view default_name) {
    const ParameterSet set = build_unproved_set(settings, default_name);
    prove(set, settings);
    return set;
}

ParameterSet build_catalogue_set(const Settings& settings) {
    SetData data = checked_data(settings);
    data.name = settings.origin;
    data.published = true;
    return labelled(std::move(data));
}

ParameterSet ParameterSet::parse(std::string_view line) {
    return build_set(Settings::from_line(line, ""));
}

}  // namespace ntru
