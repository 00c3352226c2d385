#include "ntru-compare/reports/summary.hpp"

#include <algorithm>
#include <cmath>

namespace ntru::app {
namespace {

using Names = std::vector<std::string>;

/// Which comparisons a row gathers.
struct Claim {
    std::string against, measure;
    std::string ours, peer;  // Empty for the set's first engine.
    Names operations;
    Names families;  // Empty for all.
    std::optional<double> target{};
    bool target_is_for_mean = false;
};

std::vector<Claim> signing_claims() {
    std::vector<Claim> list;
    for (const std::string peer : {"avx2", "fn-dsa"}) {
        const std::string name = peer == "avx2" ? "hand-written AVX2" : "the fn-dsa crate";
        list.push_back({name, "verifying", "", peer, {"verify"}, {}, 1.2});
        list.push_back({name, "signing", "", peer, {"sign"}, {}, 1.0});
        list.push_back({name, "signing with a prepared key", "", peer, {"prepared_sign"}, {}, 1.5});
        list.push_back({name, "key generation", "", peer, {"keygen"}, {}});
        if (peer == "avx2") list.back().target = 0.5;
    }
    return list;
}

std::vector<Claim> kem_claims() {
    const Names exchange{"exchange"};
    const Names single{"keygen", "encaps", "decaps"};
    const Names batch{"batch_keygen"};
    const Names prepared{"prepared_encaps", "prepared_decaps"};
    const Names ntru{"ntru-hps", "ntru-hrss"};
    const Names inverting{"ntru-hps", "ntru-hrss", "sntrup"};

    std::vector<Claim> list;
    for (const std::string peer : {"avx2", "sntrup-crate"}) {
        const std::string name = peer == "avx2" ? "hand-written AVX2" : "the sntrup crate";
        const std::string scope = peer == "avx2" ? ", NTRU and sntrup" : "";
        list.push_back({name, "exchange" + scope, "", peer, exchange, inverting, 1.5, true});
        list.push_back({name, "each operation", "", peer, single, {}, 1.0});
        list.push_back({name, "key in a batch of 32, sntrup", "", peer, batch, {"sntrup"}, 4.0});
        list.push_back({name, "key in a batch of 32, NTRU", "", peer, batch, ntru, 2.0});
        list.push_back({name, "prepared encaps and decaps", "", peer, prepared, {}, 1.3});
    }
    const std::string name = "reference C";
    const std::string peer = "reference-c";
    list.push_back({name, "exchange, NewHope", "", peer, exchange, {"newhope"}, 4.0});
    list.push_back({name, "exchange, portable back end", "portable", peer, exchange, {}, 1.5});
    for (const std::string& operation : single) {
        list.push_back({name, operation + ", NTL engine", "ntl", peer, {operation}, {}});
    }
    list.push_back(
        {"one thread", "exchanges on two threads", "", "", {"two_threads"}, {}, 1.8, true});
    list.push_back(
        {"one thread", "the same for AVX2, a control", "avx2", "avx2", {"two_threads"}, {}});
    return list;
}

bool covers(const Claim& claim, const SetResult& set, const Comparison& comparison) {
    const auto has = [](const Names& names, const std::string& name) {
        return std::ranges::find(names, name) != names.end();
    };
    const auto named = [&set](const std::string& name) {
        return name.empty() && !set.contenders.empty() ? set.contenders.front().name : name;
    };
    // The targets are not the NTL engine's, even if nothing else ran.
    if (claim.target && comparison.ours.starts_with("ntl")) return false;
    return comparison.ours == named(claim.ours) && comparison.peer == named(claim.peer) &&
           has(claim.operations, comparison.operation) &&
           (claim.families.empty() || has(claim.families, set.family));
}

}  // namespace

std::vector<SummaryRow> summarise(const Run& run) {
    std::vector<SummaryRow> rows;
    for (const Claim& claim : run.kind == "sign" ? signing_claims() : kem_claims()) {
        SummaryRow row{claim.against, claim.measure};
        double log_sum = 0;
        for (const SetResult& set : run.sets) {
            for (const Comparison& comparison : set.comparisons) {
                if (!covers(claim, set, comparison)) continue;
                const double ratio = comparison.ratio.value;
                log_sum += std::log(ratio);
                if (row.count++ > 0 && ratio >= row.worst) continue;
                row.worst = ratio;
                row.worst_case = labelled_name(set);
                if (claim.operations.size() > 1) row.worst_case += " " + comparison.operation;
            }
        }
        if (row.count == 0) continue;
        row.mean = std::exp(log_sum / static_cast<double>(row.count));
        row.target = claim.target;
        row.target_is_for_mean = claim.target_is_for_mean;
        rows.push_back(row);
    }
    return rows;
}

}  // namespace ntru::app
