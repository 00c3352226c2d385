// What NewHope is to an attacker, and the noise in its decryption.

#include "analysis/model.hpp"

#include "families/newhope/rules.hpp"

namespace ntru::newhope {

using namespace analysis;

namespace {

// The noise is e·t - s·e' + e'' and the error of keeping 3 bits. A bit has n/256 coefficients.
Noise newhope_noise(const Values& values) {
    const NewHopeValues v = newhope_values(values);
    const Chances psi = Distribution::binomial(v.k);
    const int spread = v.n / 256;
    const int limit = spread * v.q / 4;
    return {{{256,
              {{psi * psi, 2 * v.n}, {psi, 1}, {Distribution::uniform(-(v.q / 16), v.q / 16), 1}},
              -limit,
              limit,
              spread}},
            "all coefficients are independent, even those of one bit, and compression errors are "
            "uniform"};
}

}  // namespace

Model model(std::string_view /*family*/) {
    // As its designers do, this grants the 2n samples of a ciphertext, as if it were not
    // compressed.
    const auto instances = [](const Values& values, Variances) {
        const NewHopeValues v = newhope_values(values);
        const Chances psi = Distribution::binomial(v.k);
        return Instances{{"message", v.n, 2 * v.n, static_cast<double>(v.q), psi, psi}};
    };
    return {instances, newhope_noise, {"k"}};
}

}  // namespace ntru::newhope
