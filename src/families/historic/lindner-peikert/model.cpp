// What LP and U-LP are to an attacker, and the noise in their decryption.

#include "analysis/model.hpp"

#include "families/historic/lindner-peikert/rules.hpp"

namespace ntru::lindner_peikert {

using namespace analysis;

namespace {

// An attacker subtracts the mean of U-LP's noise.
Distribution without_mean(const Distribution& noise) {
    if (noise.kind != Distribution::Kind::uniform) return noise;
    const std::int64_t count = noise.most - noise.least + 1;
    return Distribution::uniform(-(count / 2), (count - 1) / 2);
}

}  // namespace

Model model(std::string_view /*family*/) {
    const auto instances = [](const Values& values, Variances) {
        const LindnerPeikertValues v = lindner_peikert_values(values);
        const Chances key = without_mean(v.key_noise);
        const Chances e = without_mean(v.encryption_noise);
        const auto q = static_cast<double>(v.q);
        Instance message{"message", v.n, v.n + v.l, q, e, e};
        message.search_bits = v.l;  // The secret is a hash of l bits.
        return Instances{{"key", v.n, v.n, q, key, key}, message};
    };
    // The noise is e₁·R₁ + e₂·R₂ + e₃. U-LP's rules keep it in range, so this is only for LP.
    const auto noise = [](const Values& values) {
        const LindnerPeikertValues v = lindner_peikert_values(values);
        const Chances e = without_mean(v.encryption_noise);
        return Noise{
            {{v.l, {{without_mean(v.key_noise) * e, 2 * v.n}, {e, 1}}, -(v.q / 4), v.q / 4}},
            "the bits fail independently"};
    };
    return {instances, noise, {.is_searchable = false}};
}

}  // namespace ntru::lindner_peikert
