// Applies a definition's rules to values.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "params/definition.hpp"

namespace ntru {

struct Verdict {
    /// A rule is `skipped` when something that it relies on has failed.
    enum class Outcome { passed, failed, waived, skipped };

    const Field* field;
    std::string statement;
    Rule::Purpose purpose;
    Outcome outcome;
    const Rule* rule = nullptr;  // Null for the field's range.
};

/// Derives what `values` lacks, and judges each field's range and rules. Every field that cannot be
/// derived must be there.
std::vector<Verdict> check(Values& values, bool allow_failures);

/// The closest values below and above that pass all of a one-number field's rules, the other
/// values staying as they are. The fields that it needs must have passed.
std::vector<std::int64_t> nearest_valid(const Field& field, Values values, bool allow_failures);

/// "or keep p and change q: 128, 130", if the rule that failed has such another culprit. Otherwise
/// it is empty.
std::string other_cure(const Verdict& verdict, const Values& values, bool allow_failures);

/// Whether the field's default passes its rules.
bool is_default_valid(const Field& field, Values values, bool allow_failures);

/// A value as the one-line form writes it.
std::string spelled(const Field& field, const Value& value);

}  // namespace ntru
