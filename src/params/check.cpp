#include "params/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace ntru {
namespace {

using Outcome = Verdict::Outcome;

Outcome outcome_of(const Rule& rule, const Values& values, bool allow_failures) {
    if (rule.holds(values)) return Outcome::passed;
    return allow_failures && rule.purpose == Rule::Purpose::no_failures ? Outcome::waived
                                                                        : Outcome::failed;
}

struct Checker {
    Values& values;
    bool allow_failures;
    std::map<std::string_view, bool> is_valid{};
    std::vector<Verdict> verdicts{};

    // Judges a field once, after the fields that it needs.
    bool settle(const Field& field) {
        if (const auto known = is_valid.find(field.key); known != is_valid.end()) {
            return known->second;
        }
        bool valid = true;
        for (const std::string_view key : field.needs) {
            valid &= settle(values.definition().field(key));
        }
        if (valid && !values.has(field.key)) values.set(field.key, field.derive(values));

        const auto judge = [&](std::string statement, Rule::Purpose purpose, auto decide) {
            const Outcome outcome = valid ? decide() : Outcome::skipped;
            verdicts.push_back({&field, std::move(statement), purpose, outcome});
            valid &= outcome != Outcome::failed;
        };
        if (field.words.empty()) {
            judge(
                fmt::format("{}{} must be from {} to {}", field.count > 1 ? "each number of " : "",
                            field.key, field.least, field.most),
                Rule::Purpose::structure, [&] {
                    const auto [low, high] = std::ranges::minmax(values.at(field.key));
                    return field.least <= low && high <= field.most ? Outcome::passed
                                                                    : Outcome::failed;
                });
        }
        for (const Rule& rule : field.rules) {
            judge(std::string(rule.statement), rule.purpose,
                  [&] { return outcome_of(rule, values, allow_failures); });
            verdicts.back().rule = &rule;
        }
        return is_valid[field.key] = valid;
    }
};

}  // namespace

std::vector<Verdict> check(Values& values, bool allow_failures) {
    Checker checker{values, allow_failures};
    for (const Field& field : values.definition().fields) checker.settle(field);
    return std::move(checker.verdicts);
}

std::vector<std::int64_t> nearest_valid(const Field& field, Values values, bool allow_failures) {
    constexpr std::int64_t reach = 1 << 17;  // Keeps an error prompt, however wide the range.
    const std::int64_t start =
        std::clamp(values.at(field.key).front(), field.least - 1, field.most + 1);
    const std::int64_t least = std::max(field.least, start - reach);
    const std::int64_t most = std::min(field.most, start + reach);
    const auto fails = [&](const Rule& rule) {
        return outcome_of(rule, values, allow_failures) == Outcome::failed;
    };

    std::vector<std::int64_t> nearest;
    for (const int step : {-1, 1}) {
        for (std::int64_t candidate = start + step; least <= candidate && candidate <= most;
             candidate += step) {
            values.set(field.key, {candidate});
            if (std::ranges::none_of(field.rules, fails)) {
                nearest.push_back(candidate);
                break;
            }
        }
    }
    return nearest;
}

std::string other_cure(const Verdict& verdict, const Values& values, bool allow_failures) {
    if (verdict.rule == nullptr || verdict.rule->other_culprit.empty()) return {};
    Field other = values.definition().field(verdict.rule->other_culprit);
    other.rules.insert(other.rules.end(), verdict.field->rules.begin(), verdict.field->rules.end());
    const std::vector<std::int64_t> nearest = nearest_valid(other, values, allow_failures);
    if (nearest.empty()) return {};
    return fmt::format("or keep {} and change {}: {}", verdict.field->key, other.key,
                       fmt::join(nearest, ", "));
}

bool is_default_valid(const Field& field, Values values, bool allow_failures) {
    if (field.derive == nullptr) return false;
    const Value value = field.derive(values);
    values.set(field.key, value);
    const auto [low, high] = std::ranges::minmax(value);
    return (!field.words.empty() || (field.least <= low && high <= field.most)) &&
           std::ranges::none_of(field.rules, [&](const Rule& rule) {
               return outcome_of(rule, values, allow_failures) == Outcome::failed;
           });
}

std::string spelled(const Field& field, const Value& value) {
    if (field.words.empty()) return fmt::format("{}", fmt::join(value, ","));
    return std::string(field.words[static_cast<std::size_t>(value.front())]);
}

}  // namespace ntru
