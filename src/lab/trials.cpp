// The failure rate, measured on the real scheme.
#include <algorithm>
#include <atomic>
#include <cmath>

#include "lab/cores.hpp"
#include "ntru/lab.hpp"

namespace ntru {

// Each trial has its own key, so that the trials are independent, and its own seed, so that the
// count does not depend on the number of cores.
FailureTrials run_failure_trials(const Kem& kem, std::int64_t trials, RandomSource& random) {
    if (trials < 1) throw Error("there is nothing to try\n  ask for 1 trial or more");
    Bytes base(SeededRandom::seed_size);
    random.draw(base);
    std::atomic<std::int64_t> next = 0, failures = 0;
    on_every_core([&] {
        for (std::int64_t trial = next++; trial < trials; trial = next++) {
            Bytes seed = base;
            for (int i = 0; i < 8; ++i) seed[i] ^= static_cast<std::uint8_t>(trial >> (8 * i));
            SeededRandom own{seed, SeededRandom::Dialect::pqclean};
            const KeyPair keys = kem.generate_keys(own);
            const Encapsulation sent = kem.encapsulate(keys.public_key, own);
            if (kem.decapsulate(keys.secret_key, sent.ciphertext) != sent.secret) ++failures;
        }
    });
    return {trials, failures};
}

std::pair<double, double> FailureTrials::interval_95() const {
    constexpr double z = 1.959964;
    const double prior = z * z / static_cast<double>(trials);
    const double centre = (rate() + prior / 2) / (1 + prior);
    const double radius =
        std::sqrt(prior * rate() * (1 - rate()) + prior * prior / 4) / (1 + prior);
    return {failures == 0 ? 0 : centre - radius, std::min(centre + radius, 1.0)};
}

}  // namespace ntru
