// What the two NTRU Prime families are to an attacker, and the noise in their decryption.
#include "analysis/model.hpp"

#include <algorithm>
#include <cmath>

#include "families/ntru-prime/rules.hpp"

namespace ntru::prime {

using namespace analysis;

namespace {

// Coefficient k > 0 of a product mod x^p - x - 1 takes two terms for p - k of a factor's places,
// and one for the rest. Calls `add(count, terms)` for runs of coefficients below `end`, with the
// number of terms for a factor of weight w. The runs are shortest where the noise is greatest.
template <typename Add>
void for_prime_ring_runs(int p, int w, int end, Add add) {
    for (int k = 1; k < end;) {
        const int count = std::min(std::clamp(k / 2, 1, p / 16 + 1), end - k);
        const double doubled = (p - k - (count - 1) / 2.0) / (p - 1);
        add(count, w + static_cast<int>(std::lround(w * doubled)));
        k += count;
    }
    add(1, w);
}

constexpr std::string_view prime_ring_assumption =
    "the coefficients fail independently, their terms are independent, and rounding errors are "
    "uniform";

// The noise is g·r + 3·f·e, where e is the rounding error, and r and f have weight w.
Noise sntrup_noise(const Values& values) {
    const SntrupValues v = sntrup_values(values);
    const Chances t = Distribution::ternary();
    Noise noise{{}, prime_ring_assumption};
    for_prime_ring_runs(v.p, v.w, v.p, [&](int count, int terms) {
        noise.decisions.push_back(centred(count, {{t.scaled(3), terms}, {t, terms}}, v.q));
    });
    return noise;
}

// A bit is right if b·e - a·e' + Right(Top(C)) - C + 4w + 1 is from 0 to (q - 1)/2, mod q.
Noise ntrulpr_noise(const Values& values) {
    const NtrulprValues v = ntrulpr_values(values);
    const Value& tau = values.at("tau");
    std::vector<Chances::Point> offsets;
    for (int c = -(v.q / 2); c <= v.q / 2; ++c) {
        const std::int64_t offset = ntrulpr_rounding_error(tau, c) + 4 * v.w + 1 + v.q / 4;
        offsets.push_back({(offset % v.q + v.q) % v.q - v.q / 4, 1});
    }
    const Chances offset = Chances::from(std::move(offsets));
    Noise noise{{}, prime_ring_assumption};
    for_prime_ring_runs(v.p, v.w, 256, [&](int count, int terms) {
        noise.decisions.push_back(
            {count, {{Distribution::ternary(), 2 * terms}, {offset, 1}}, 0, v.q / 2});
    });
    return noise;
}

Model sntrup_model() {
    const auto instances = [](const Values& values, Variances) {
        const auto [p, q, w] = sntrup_values(values);
        return key_and_message(p, q, Distribution::of_weight(w, p), Distribution::ternary());
    };
    return {instances, sntrup_noise, {"w", false}};
}

Model ntrulpr_model() {
    // A ciphertext's 256 further samples have far larger errors, and are left out.
    const auto instances = [](const Values& values, Variances) {
        const auto [p, q, w] = sntrup_values(values);
        return Instances{{"key", p, p, static_cast<double>(q), Distribution::of_weight(w, p),
                          Distribution::ternary()}};
    };
    return {instances, ntrulpr_noise, {"w", false}};
}

}  // namespace

Model model(std::string_view family) {
    return family == "sntrup" ? sntrup_model() : ntrulpr_model();
}

}  // namespace ntru::prime
