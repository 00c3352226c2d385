#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ntru {

/// What a set computes in: vectors of `rank` polynomials modulo q and a monic polynomial of degree
/// n. It only describes them, and needs no NTL.
class RingShape {
public:
    /// Modulo x^n - 1.
    static RingShape cyclic(int n, std::int64_t q);
    /// Modulo x^n + 1.
    static RingShape negacyclic(int n, std::int64_t q);
    /// Modulo x^n - x - 1.
    static RingShape prime(int n, std::int64_t q);
    /// Vectors of plain integers mod q. Their n is 1, and their modulus x.
    static RingShape integers(int rank, std::int64_t q);

    std::int64_t q() const { return q_; }
    int n() const { return n_; }
    int rank() const { return rank_; }

    /// How many integers an element has.
    int dimension() const { return n_ * rank_; }

    /// Its n + 1 coefficients, lowest degree first.
    std::vector<std::int64_t> modulus() const;

    /// "Z_2048[x]/(x^509 - 1)" or "Z_4093^256".
    std::string to_string() const;

    bool operator==(const RingShape& other) const = default;

private:
    RingShape(int n, std::int64_t q, std::vector<std::int64_t> tail, int rank = 1);

    std::int64_t q_;
    int n_;
    int rank_;
    std::vector<std::int64_t> tail_;  // The modulus below x^n, as far as it is not zero.
};

}  // namespace ntru
