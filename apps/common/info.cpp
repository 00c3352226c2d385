#include "common/info.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/console.hpp"
#include "ntru/analysis.hpp"
#include "ntru/planner.hpp"

namespace ntru::app {
namespace {

std::string level_text(const ParameterSet& set) {
    const std::optional<int> level = set.nist_level();
    if (!level) return "none claimed";
    for (const ParameterSet& built_in : ParameterSet::catalogue()) {
        if (built_in == set && built_in.nist_level() == level) {
            return fmt::format("{}, as its designers claim", *level);
        }
    }
    return fmt::format("{}, as the parameters given claim; unchecked", *level);
}

std::string bytes_text(std::size_t size) { return size > 0 ? fmt::format("{} bytes", size) : ""; }

/// NTRU's modulus 1 + x + … + x^n would fill the screen.
std::string short_name(const Ring& ring) {
    const NTL::vec_ZZ& modulus = ring.modulus().rep;
    const auto is_one = [](const NTL::ZZ& coefficient) { return coefficient == 1; };
    std::string name = to_string(ring);
    if (ring.n() < 4 || !std::all_of(modulus.begin(), modulus.end(), is_one)) return name;
    return fmt::format("{}((x^{} - 1)/(x - 1))", name.substr(0, name.find('(')), ring.n() + 1);
}

/// `own_rows` end the table, and `own_members` the JSON. A row without a value is left out.
template <typename Scheme>
void print_report(const Scheme& scheme, const Arguments& arguments, const Table& own_rows,
                  const Json::Members& own_members = {}) {
    const ParameterSet& set = scheme.set();
    const Estimate security = estimate(set);
    for (const std::string& warning : warnings_beside_labels(security, set))
        tell("warning: " + warning);
    if (arguments.has("json")) {
        Json::Members members = json_of(scheme);
        members.emplace_back("description", set.description());
        members.emplace_back("reference", set.reference());
        members.emplace_back("cost_model", cost_model);
        members.emplace_back("classical_bits", security.classical_bits);
        members.emplace_back("quantum_bits", security.quantum_bits);
        members.insert(members.end(), own_members.begin(), own_members.end());
        print(Json::object(members).text());
        return;
    }
    Table table{{"set", set.name()},
                {"parameters", set.to_string()},
                {"description", set.description()},
                {"reference", set.reference()},
                {"ring", set.ring()},
                {"published", set.is_published() ? "yes" : "no"},
                {"NIST level", level_text(set)},
                {"security", security_text(security)},
                {"labels", label_names(set)},
                {"public key", bytes_text(set.sizes().public_key)},
                {"secret key", bytes_text(set.sizes().secret_key)}};
    table.insert(table.end(), own_rows.begin(), own_rows.end());
    std::erase_if(table, [](const auto& row) { return row.back().empty(); });
    print(laid_out(table));
}

}  // namespace

void print_info(const Kem& kem, const Arguments& arguments) {
    const Sizes& sizes = kem.set().sizes();
    Table rows{{"ciphertext", bytes_text(sizes.ciphertext)},
               {"shared secret", bytes_text(sizes.shared_secret)},
               {"longest message", bytes_text(kem.max_message_size())},
               {"engine", engine_text(kem)}};
    std::vector<Json> plans;
    const std::optional<Strategy> strategy = kem.strategy();
    for (const Ring& ring : strategy ? engine_rings(kem.set(), *strategy) : std::vector<Ring>{}) {
        // The plan is that for dense operands. A sparse one may get the strategy `sparse`.
        SeededRandom random{Bytes(SeededRandom::seed_size)};
        const Plan picked = plan(ring.uniform(random), ring.uniform(random));
        rows.push_back({"products", fmt::format("{} in {}: {}", name_of(picked.strategy),
                                                short_name(ring), picked.reason)});
        plans.push_back(Json::object({{"ring", short_name(ring)},
                                      {"strategy", name_of(picked.strategy)},
                                      {"reason", picked.reason}}));
    }
    print_report(kem, arguments, rows, {{"plans", Json::array(plans)}});
}

void print_info(const Signer& signer, const Arguments& arguments) {
    const Sizes& sizes = signer.set().sizes();
    const std::string engine =
        signer.engine() == Engine::fast
            ? fmt::format("fast ({}); key generation is not constant time", signer.isa())
            : fmt::format("{}, not constant time", name_of(signer.engine()));
    print_report(signer, arguments,
                 {{"padded signature", bytes_text(sizes.signature)},
                  {"longest signature", bytes_text(sizes.longest_signature)},
                  {"engine", engine}});
}

}  // namespace ntru::app
