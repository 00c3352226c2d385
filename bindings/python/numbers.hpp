// Python's integers, and its ways to hold a polynomial, to and from NTL's.
#pragma once

#include "binding.hpp"
#include "ntru/ring.hpp"

namespace ntru::python {

/// Takes whatever has `__index__`, so NumPy's integers but no float.
NTL::ZZ integer_from(py::handle object);
py::object int_of(const NTL::ZZ& number);

/// These take text, a Poly, a mapping from exponents to coefficients, or coefficients from the
/// lowest degree up. They bound the memory that they use, since NTL aborts if it runs out.
Poly poly_in(const Ring& ring, py::handle source);
NTL::ZZX modulus_from(py::handle source, const NTL::ZZ& q);

}  // namespace ntru::python
