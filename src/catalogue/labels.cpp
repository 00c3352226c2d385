#include "catalogue/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "catalogue/family.hpp"
#include "params/check.hpp"

namespace ntru {
namespace {

constexpr double unreliable_log2 = -64;

bool fails_often(const Values& values, const analysis::Model& model) {
    return analysis::log2_failure(model.noise(values), unreliable_log2) > unreliable_log2;
}

// For the published sets in current use, a test shows that the shortcut agrees with the figures.
bool is_unreliable(const SetData& set, const analysis::Model& model) {
    if (set.published && set.properties().superseded.empty()) return set.properties().fails_often;
    return set.properties().can_fail && fails_often(set.values(), model);
}

// Doubles q, with the other values as they are, until the set is reliable. A ring that needs a
// proof would take a search.
std::optional<std::int64_t> reliable_modulus(const SetData& set, const Family& family) {
    if (family.definition.proof) return std::nullopt;
    const Field& field = family.definition.field("q");
    Values values = set.values();
    for (std::int64_t doubled = 2 * values["q"]; doubled <= field.most; doubled *= 2) {
        values.set("q", {doubled});
        const auto is_valid = [&] {
            const std::vector<Verdict> verdicts = check(values, true);
            return std::ranges::count(verdicts, Verdict::Outcome::failed, &Verdict::outcome) == 0;
        };
        if (!is_valid()) {
            const std::vector<std::int64_t> nearest = nearest_valid(field, values, true);
            if (nearest.empty() || nearest.back() < doubled) break;
            values.set("q", {nearest.back()});
        }
        if (is_valid() && !fails_often(values, family.model)) return values["q"];
    }
    return std::nullopt;
}

std::string why_unreliable(const SetData& set, const Family& family) {
    const double log2 = analysis::log2_failure(family.model.noise(set.values()));
    const double percent = 100 * std::exp2(log2);
    const std::string rate = percent > 99    ? "in over 99% of exchanges"
                             : percent > 0.1 ? fmt::format("in about {:.2g}% of exchanges", percent)
                                             : fmt::format("about once in 2^{:.0f}", -log2);
    const std::optional<std::int64_t> q = reliable_modulus(set, family);
    return fmt::format("decryption fails {}; {} brings that under once in 2^{}", rate,
                       q ? fmt::format("q = {}", *q) : "only less noise or a larger q",
                       -unreliable_log2);
}

}  // namespace

std::vector<Label> labels_of(const SetData& set) {
    const Properties& properties = set.properties();
    const Family& family = *find_family(set.family);
    const auto instances = family.model.instances(set.values(), Variances::designers);
    std::vector<Label> labels;
    if (!properties.broken.empty()) labels.push_back({"broken", std::string(properties.broken)});
    if (!properties.superseded.empty()) {
        labels.push_back({"superseded", std::string(properties.superseded)});
    }
    if (properties.cpa_only) {
        labels.push_back({"cpa-only", "it resists passive attacks only, so use each key once"});
    }
    if (analysis::cost_of(instances).toy) {
        labels.push_back({"toy", "its estimated security is under 80 bits (core-SVP)"});
    }
    if (const auto reason = analysis::why_overstretched(instances)) {
        labels.push_back({"overstretched", *reason});
    }
    if (is_unreliable(set, family.model))
        labels.push_back({"unreliable", why_unreliable(set, family)});
    return labels;
}

}  // namespace ntru
