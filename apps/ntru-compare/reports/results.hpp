// What a run measured. docs/comparing.md describes each field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ntru::app {

/// Times are in microseconds.
struct Distribution {
    std::uint64_t runs = 0;
    double median = 0, mean = 0, deviation = 0, p99 = 0;
};

struct Measurement {
    std::string operation;
    Distribution time;
    std::optional<std::uint64_t> heap_bytes{}, stack_bytes{}, random_bytes{};
    std::optional<double> energy_uj{};
};

struct Interoperation {
    std::uint64_t exchanges = 0, tampered = 0;  // Each way.
    std::uint64_t their_key_failures = 0, our_key_failures = 0, tampered_failures = 0;

    bool passed() const { return their_key_failures + our_key_failures + tampered_failures == 0; }
};

struct ContenderResult {
    std::string name, description;
    std::string role;  // "engine", "peer", "speed-only peer", "baseline" or "rival".
    std::optional<Interoperation> interoperation{};
    std::vector<Measurement> measurements{};
};

/// A 95% confidence interval.
struct Estimate {
    double value = 0, low = 0, high = 0;
};

struct Welch {
    double t = 0, degrees = 0, p = 1;
};

struct Comparison {
    std::string ours, peer, operation;
    std::uint64_t rounds = 0;
    double our_median = 0, peer_median = 0;
    Estimate ratio{};  // The peer's time over ours.
    Welch welch{};
};

/// Named values in their order. Readers show them all, so new ones need no new version.
using Facts = std::vector<std::pair<std::string, std::string>>;

/// How a scheme that we do not implement fared.
struct RivalCheck {
    std::uint64_t round_trips = 0;
    std::optional<std::string> absence{}, failure{};  // Why it did not run, or what went wrong.
};

struct SetResult {
    std::string name, family, parameters, labels;
    std::vector<std::pair<std::string, std::uint64_t>> bytes{};
    std::vector<ContenderResult> contenders{};  // Our fastest engine comes first.
    std::vector<Comparison> comparisons{};
    std::optional<std::string> note{};  // The reasons for its labels, or what a rival is.
    std::optional<RivalCheck> rival{};
};

struct Run {
    std::string kind = "kem";
    Facts machine;
    std::vector<SetResult> sets;
};

std::string json_text(const Run& run);

/// "-" is standard input. Throws unless the file holds results that this version can read.
Run read_run(const std::string& path);

/// Null if there is none.
inline const Measurement* find_measurement(const ContenderResult& contender,
                                           std::string_view operation) {
    for (const Measurement& measurement : contender.measurements) {
        if (measurement.operation == operation) return &measurement;
    }
    return nullptr;
}

/// "ntruhps2048509", or "newhope512cpa (cpa-only)".
inline std::string labelled_name(const SetResult& set) {
    return set.labels.empty() ? set.name : set.name + " (" + set.labels + ")";
}

/// Empty if there is none.
inline std::string fact(const Facts& facts, std::string_view name) {
    for (const auto& [key, value] : facts) {
        if (key == name) return value;
    }
    return "";
}

/// The public key and the ciphertext or signature, or both sides of a handshake.
inline std::uint64_t wire_bytes(const SetResult& set) {
    std::uint64_t total = 0;
    for (const auto& [part, size] : set.bytes) {
        if (part == "public_key" || part == "ciphertext" || part == "signature" ||
            part.ends_with("_sent"))
            total += size;
    }
    return total;
}

}  // namespace ntru::app
