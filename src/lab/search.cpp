// Estimates every degree and modulus of a family, which is cheap, and proves the rings of only
// those that would improve on the sets found so far, which is not.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "analysis/bisect.hpp"
#include "catalogue/build_set.hpp"
#include "lab/cores.hpp"
#include "ntru/analysis.hpp"

namespace ntru {
namespace {

using Purpose = Rule::Purpose;

constexpr int largest_modulus = 1 << 16;
constexpr double default_log2_failure = -128;

struct Candidate {
    int degree, q, dial;
    std::size_t bytes;
    double bits;
};

bool obeys(const Field& field, const Values& values, Purpose purpose) {
    const std::int64_t value = values[field.key];
    return field.least <= value && value <= field.most &&
           std::ranges::all_of(field.rules, [&](const Rule& rule) {
               return rule.purpose != purpose || rule.holds(values);
           });
}

class Explorer {
public:
    Explorer(const Family& family, const SearchGoal& goal)
        : family_(family),
          goal_(goal),
          degree_(family.definition.fields.front()),
          modulus_(family.definition.field("q")),
          dial_(family.model.space.dial.empty()
                    ? nullptr
                    : &family.definition.field(family.model.space.dial)),
          values_(family.definition) {}

    /// By rising size, the more secure first.
    std::vector<Candidate> candidates() {
        std::vector<int> degrees;
        for (int n = goal_.max_degree; n >= degree_.least; --n) {
            if (obeys(degree_, set(degree_, n), Purpose::structure)) degrees.push_back(n);
        }
        std::vector<Candidate> found;
        for (int q = 2; q <= std::min<std::int64_t>(modulus_.most, largest_modulus); ++q) {
            set(modulus_, q);
            std::optional<int> dial;  // The greatest degree comes first, and bounds the rest.
            for (const int n : degrees) {
                if (!obeys(modulus_, set(degree_, n), Purpose::structure)) {
                    if (modulus_.needs.empty()) break;
                    continue;
                }
                const analysis::SearchSpace& space = family_.model.space;
                if (space.is_sensible != nullptr && !space.is_sensible(values_)) continue;
                if (!dial || space.noise_grows_with_degree) dial = highest_dial();
                if (const auto candidate = assess(n, q, *dial)) found.push_back(*candidate);
            }
        }
        std::ranges::sort(found, {}, [](const Candidate& c) {
            return std::tuple{c.bytes, -c.bits, c.degree, c.q};
        });
        return found;
    }

    bool has_valid_ring(const Candidate& candidate) const {
        // Where NTL is missing, building the set says so.
        if (!family_.definition.proof || family_.ntl.prove == nullptr) return true;
        Values ring{family_.definition};
        ring.set(degree_.key, {candidate.degree});
        ring.set(modulus_.key, {candidate.q});
        return family_.ntl.prove(ring);
    }

    ParameterSet build(const Candidate& candidate) const {
        return ParameterSet::parse(fmt::format(
            "{} {}={} q={}{}{}", family_.definition.name, degree_.key, candidate.degree,
            candidate.q, dial_ != nullptr ? fmt::format(" {}={}", dial_->key, candidate.dial) : "",
            goal_.log2_failure ? " allow_failures=true" : ""));
    }

private:
    const Values& set(const Field& field, int value) {
        values_.set(field.key, {value});
        return values_;
    }

    // Chernoff's bound decides, so a set is a few bits on the safe side of the goal.
    bool is_reliable() const {
        const bool obeys_rules = obeys(modulus_, values_, Purpose::no_failures) &&
                                 (dial_ == nullptr || obeys(*dial_, values_, Purpose::no_failures));
        if (obeys_rules && !family_.definition.describe(values_).can_fail) return true;
        if (!obeys_rules && !goal_.log2_failure) return false;
        return analysis::log2_failure(family_.model.noise(values_), HUGE_VAL) <=
               goal_.log2_failure.value_or(default_log2_failure);
    }

    // Derives the other values. Gives 0 if no setting is reliable, and otherwise 1 without a dial.
    int highest_dial() {
        for (const Field& other : family_.definition.fields) {
            if (&other == &degree_ || &other == &modulus_) continue;
            values_.set(other.key, other.derive != nullptr ? other.derive(values_) : Value{1});
        }
        if (dial_ == nullptr) return is_reliable() ? 1 : 0;
        const auto most = static_cast<int>(std::min(dial_->most, values_[degree_.key]));
        return analysis::first_where(static_cast<int>(dial_->least), most + 1,
                                     [&](int dial) {
                                         set(*dial_, dial);
                                         return !is_reliable();
                                     }) -
               1;
    }

    std::optional<Candidate> assess(int n, int q, int dial) {
        if (dial_ != nullptr) {
            // A rule may bound the dial, and another ask for an even one.
            const auto fits = [&](int value) {
                return obeys(*dial_, set(*dial_, value), Purpose::structure);
            };
            if (!fits(dial)) {
                dial = analysis::first_where(2, dial,
                                             [&](int d) { return !fits(d) && !fits(d + 1); }) -
                       1;
                if (!fits(dial)) return std::nullopt;
            }
        }
        if (dial == 0) return std::nullopt;
        const Sizes sizes = family_.definition.describe(values_).sizes;
        const std::size_t sent = sizes.ciphertext + sizes.signature;  // One of them is 0.
        if (goal_.bytes && std::max(sizes.public_key, sent) > *goal_.bytes) return std::nullopt;
        const Estimate cost =
            analysis::cost_of(family_.model.instances(values_, Variances::designers));
        // A warning means that the figure cannot be trusted.
        if (cost.classical_bits < goal_.classical_bits || !cost.warnings.empty())
            return std::nullopt;
        return Candidate{n, q, dial, sizes.public_key + sent, cost.classical_bits};
    }

    const Family& family_;
    const SearchGoal& goal_;
    const Field& degree_;
    const Field& modulus_;
    const Field* dial_;
    Values values_;
};

// The index of the first with a valid ring, or their number.
std::size_t first_valid(const Explorer& explorer, const std::vector<Candidate>& candidates) {
    std::atomic<std::size_t> next = 0, first = candidates.size();
    const auto work = [&] {
        for (std::size_t i = next++; i < first; i = next++) {
            if (!explorer.has_valid_ring(candidates[i])) continue;
            for (std::size_t seen = first; i < seen && !first.compare_exchange_weak(seen, i);) {
            }
        }
    };
    on_every_core(work);
    return first;
}

}  // namespace

std::vector<ParameterSet> search(const SearchGoal& goal) {
    if (goal.max_degree > max_degree) {
        throw Error(fmt::format("no ring is that large\n  search up to a degree of {} at most",
                                max_degree));
    }
    const Settings settings{"", {{"family", goal.family}}};
    const Family& family = family_of(settings);
    if (!family.model.space.is_searchable) {
        throw Error(
            fmt::format("there is no search for {}, which is here only as a baseline\n"
                        "  search another family, or estimate sets of this one by one",
                        family.definition.name));
    }
    Explorer explorer{family, goal};
    std::vector<Candidate> left = explorer.candidates();
    std::vector<ParameterSet> sets;
    while (sets.size() < goal.count) {
        const std::size_t index = first_valid(explorer, left);
        if (index == left.size()) break;
        const Candidate best = left[index];
        sets.push_back(explorer.build(best));
        left.erase(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(index));
        std::erase_if(left, [&](const Candidate& c) { return c.bits <= best.bits; });
    }
    return sets;
}

}  // namespace ntru
