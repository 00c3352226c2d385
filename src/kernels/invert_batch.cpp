// Montgomery's trick: one inversion of the product of all, then three products for each.
#include <utility>

#include "kernels/invert.hpp"

NTRU_ISA_BEGIN

void invert_each(std::span<Bounded> values, const Multiplier& ring,
                 const std::function<Bounded(Bounded)>& invert) {
    if (values.empty()) return;
    struct Link {
        Spectrum earlier;  // The product of the values before this one.
        Spectrum value;
    };
    std::vector<Link> chain;
    chain.reserve(values.size());
    Bounded product = std::move(values[0]);
    for (const Bounded& value : values.subspan(1)) {
        chain.push_back({ring.transform(product), ring.transform(value)});
        product = ring.multiply(chain.back().earlier, chain.back().value);
    }

    Bounded inverse = invert(std::move(product));
    for (; !chain.empty(); chain.pop_back()) {
        const Spectrum of_all = ring.transform(inverse);
        values[chain.size()] = ring.multiply(of_all, chain.back().earlier);
        inverse = ring.multiply(of_all, chain.back().value);
    }
    values[0] = std::move(inverse);
}

NTRU_ISA_END
