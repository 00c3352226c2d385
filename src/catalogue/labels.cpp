#include "catalogue/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "analysis/bisect.hpp"
#include "catalogue/family.hpp"
#include "params/check.hpp"

namespace ntru {
namespace {

constexpr double unreliable_log2 = -64;

// log2 of the failure rate, if that is too high. For the published sets in current use, a test
// shows that the shortcut agrees with the figures.
std::optional<double> unreliable_rate(const SetData& set, const analysis::Model& model) {
    const Properties& properties = set.properties();
    const bool has_shortcut = set.published && properties.superseded.empty();
    if (!(has_shortcut ? properties.fails_often : properties.can_fail)) return std::nullopt;
    const double log2 = analysis::log2_failure(model.noise(set.values()), unreliable_log2);
    return log2 > unreliable_log2 ? std::optional{log2} : std::nullopt;
}

// The least valid q from `least` on, with the other values as they are.
std::optional<Values> with_modulus_from(Values values, std::int64_t least) {
    const auto is_valid = [&] {
        const std::vector<Verdict> verdicts = check(values, true);
        return std::ranges::count(verdicts, Verdict::Outcome::failed, &Verdict::outcome) == 0;
    };
    values.set("q", {least});
    if (is_valid()) return values;
    const auto nearest = nearest_valid(values.definition().field("q"), values, true);
    if (nearest.empty() || nearest.back() < least) return std::nullopt;
    values.set("q", {nearest.back()});
    return is_valid() ? std::optional{values} : std::nullopt;
}

// Finds how often q must be doubled. Chernoff's bound decides, which is quick and on the safe side.
// A ring that needs a proof would take a search.
std::optional<Values> reliable_values(const Values& values, const Family& family) {
    if (family.definition.proof) return std::nullopt;
    const auto room = static_cast<std::uint64_t>(family.definition.field("q").most / values["q"]);
    std::optional<Values> best;
    analysis::first_where(1, static_cast<int>(std::bit_width(room)), [&](int doublings) {
        const std::optional<Values> wider = with_modulus_from(values, values["q"] << doublings);
        if (!wider) return true;  // Then look among smaller ones.
        if (analysis::log2_failure(family.model.noise(*wider), HUGE_VAL) > unreliable_log2) {
            return false;
        }
        best = wider;
        return true;
    });
    return best;
}

std::string why_unreliable(double log2, const Values& values, const Family& family) {
    const double percent = 100 * std::exp2(log2);
    const std::string rate = percent > 99    ? "in over 99% of exchanges"
                             : percent > 0.1 ? fmt::format("in about {:.2g}% of exchanges", percent)
                                             : fmt::format("about once in 2^{:.0f}", -log2);
    const std::optional<Values> cured = reliable_values(values, family);
    const bool overstretches =
        cured && analysis::why_overstretched(family.model.instances(*cured, Variances::designers));
    return fmt::format(
        "decryption fails {}; {} brings that under once in 2^{}{}", rate,
        cured ? fmt::format("q = {}", (*cured)["q"]) : "only less noise or a larger q",
        -unreliable_log2, overstretches ? ", but is overstretched" : "");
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
    if (const auto log2 = unreliable_rate(set, family.model)) {
        labels.push_back({"unreliable", why_unreliable(*log2, set.values(), family)});
    }
    return labels;
}

}  // namespace ntru
