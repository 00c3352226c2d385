// The failure rate: computed, and measured on the real scheme.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/set_options.hpp"
#include "cores.hpp"

namespace ntru::app {
namespace {

// Each trial has its own key, so that the trials are independent, and its own seed, so that the
// count does not depend on the number of cores.
std::int64_t count_failures(const Kem& kem, std::int64_t trials, RandomSource& source) {
    Bytes base(SeededRandom::seed_size);
    source.draw(base);
    std::atomic<std::int64_t> next = 0, failures = 0;
    on_every_core([&] {
        for (std::int64_t trial = next++; trial < trials; trial = next++) {
            Bytes seed = base;
            for (int i = 0; i < 8; ++i) seed[i] ^= static_cast<std::uint8_t>(trial >> (8 * i));
            SeededRandom random{seed, SeededRandom::Dialect::pqclean};
            const KeyPair keys = kem.generate_keys(random);
            const Encapsulation sent = kem.encapsulate(keys.public_key, random);
            if (kem.decapsulate(keys.secret_key, sent.ciphertext) != sent.secret) ++failures;
        }
    });
    return failures;
}

// Wilson's score interval, at 95%.
std::pair<double, double> confidence_interval(double rate, double trials) {
    constexpr double z = 1.959964;
    const double prior = z * z / trials;
    const double centre = (rate + prior / 2) / (1 + prior);
    const double radius = std::sqrt(prior * rate * (1 - rate) + prior * prior / 4) / (1 + prior);
    return {rate == 0 ? 0 : centre - radius, std::min(centre + radius, 1.0)};
}

Status failure(const Arguments& arguments) {
    const auto trials = arguments.number("trials", 1, 1'000'000'000'000);
    const auto random = make_random(arguments);
    const ParameterSet set = resolve_set(arguments.get("params"));
    if (trials && set.signs()) {
        throw Error(set.name() + " signs, so it has no exchanges to try\n  leave --trials out");
    }
    if (!trials) warn_about(set);
    const FailureRate computed = failure_rate(set);
    Json::Members members = json_of(set);
    members.insert(members.end(), {{"log2_failure", computed.log2}, {"method", computed.method}});
    Table table{{"set", set.name()},
                {"failure rate", rate_text(computed.log2)},
                {"method", computed.method}};

    if (trials) {
        const Kem kem = make_kem(set, arguments);
        const std::int64_t failures =
            with_progress("running trials", [&] { return count_failures(kem, *trials, *random); });
        const double rate = static_cast<double>(failures) / static_cast<double>(*trials);
        const auto [low, high] = confidence_interval(rate, static_cast<double>(*trials));
        members.insert(members.end(), {{"trials", *trials},
                                       {"failures", failures},
                                       {"measured_rate", rate},
                                       {"interval_95", Json::array({low, high})}});
        table.push_back({"measured", fmt::format("{:.3g}: {} of {} exchanges, each with a new key",
                                                 rate, failures, *trials)});
        table.push_back({"95% interval", fmt::format("{:.3g} to {:.3g} (Wilson)", low, high)});
    }
    print(arguments.has("json") ? Json::object(members).text() : laid_out(table));
    return success;
}

}  // namespace

std::string rate_text(std::optional<double> log2) {
    if (!log2) return "0";
    return *log2 > -13 ? fmt::format("{:.3g}", std::exp2(*log2)) : fmt::format("2^{:.1f}", *log2);
}

Command failure_command() {
    return {"failure",
            "-p SET [--trials N]",
            "Compute how often decryption fails, and measure it",
            "-p \"ntru-hps n=509 q=256 w=254 allow_failures=true\" --trials 2000",
            {params_option(),
             {"trials", "N", "also run this many exchanges, on all cores"},
             seed_option(),
             engine_option(),
             json_option()},
            failure};
}

}  // namespace ntru::app
