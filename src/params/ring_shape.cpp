#include "ntru/ring_shape.hpp"

#include <fmt/format.h>

#include <utility>

#include "ntru/error.hpp"

namespace ntru {

RingShape::RingShape(int n, std::int64_t q, std::vector<std::int64_t> tail, int rank)
    : q_(q), n_(n), rank_(rank), tail_(std::move(tail)) {
    if (q < 2 || rank < 1 || n < std::ssize(tail_)) {
        throw Error("there is no such ring\n  give a q of 2 or more, and a larger degree or rank");
    }
}

RingShape RingShape::cyclic(int n, std::int64_t q) { return {n, q, {-1}}; }
RingShape RingShape::negacyclic(int n, std::int64_t q) { return {n, q, {1}}; }
RingShape RingShape::prime(int n, std::int64_t q) { return {n, q, {-1, -1}}; }
RingShape RingShape::integers(int rank, std::int64_t q) { return {1, q, {}, rank}; }

std::vector<std::int64_t> RingShape::modulus() const {
    std::vector<std::int64_t> coefficients = tail_;
    coefficients.resize(n_);
    coefficients.push_back(1);
    return coefficients;
}

std::string RingShape::to_string() const {
    if (tail_.empty()) return fmt::format("Z_{}^{}", q_, rank_);
    std::string text = fmt::format("Z_{}[x]/(x^{}", q_, n_);
    // Each modulus here has only terms of degree 0 and 1, with the coefficient 1 or -1.
    for (std::size_t degree = tail_.size(); degree-- > 0;) {
        text += fmt::format(" {} {}", tail_[degree] < 0 ? '-' : '+', degree == 0 ? '1' : 'x');
    }
    return text + ")";
}

}  // namespace ntru
