// A secret basis with its Falcon tree, and fast Fourier sampling (specification, algorithms 8 to
// 11). No branch, address or division depends on the key.
#pragma once

#include <cstdint>
#include <span>

#include "families/falcon/fourier.hpp"
#include "families/falcon/rules.hpp"
#include "families/falcon/sampler.hpp"

NTRU_ISA_BEGIN
namespace falcon {

/// The basis has the rows (g, -f) and (G, -F), where fG - gF = q.
class Trapdoor {
public:
    using Integers = std::span<const std::int16_t>;

    /// `fourier` must outlive it.
    Trapdoor(const FalconValues& values, const Fourier& fourier, Integers f, Integers g,
             Integers big_f);

    /// Zero if a small G completes the basis, and the basis is short enough to sample with.
    std::uint32_t flaws() const { return flaws_; }

    /// A Gaussian pair with s1 + s2·g/f = c mod q. Needs a basis without flaws.
    void sample(std::span<std::int16_t> s1, std::span<std::int16_t> s2, Integers c,
                Sampler& sampler) const;

private:
    Spectrum completion() const;
    void grow_tree(const FalconValues& values);

    template <int Size>
    void descend(Complexes<double> target, int place, Sampler& sampler) const;

    int n_;
    const Fourier& fourier_;
    Spectrum f_, g_, big_f_, big_g_;
    Spectrum projection_;  // Of the second row on the first: L₁₀ at the root of the tree.

    // The rest of the tree lies in place: a node of m values stands at a multiple of m below n,
    // with its children in its two halves. Its L₁₀ is ζ·slope, for m/2 real slopes.
    Buffer<double> slopes_;  // n/2 to a level, from the leaves up.
    Buffer<Deviation> leaves_;
    std::uint32_t flaws_ = 0;
};

}  // namespace falcon
NTRU_ISA_END
