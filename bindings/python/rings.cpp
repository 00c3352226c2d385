// Ring and Poly, with Python's integers of any size.
#include "binding.hpp"
#include "ntru/ring.hpp"
#include "numbers.hpp"

namespace ntru::python {
namespace {

py::list list_of(const NTL::ZZX& polynomial, long length) {
    py::list list;
    for (long i = 0; i < length; ++i) list.append(int_of(NTL::coeff(polynomial, i)));
    return list;
}

py::list modulus_of(const Ring& ring) { return list_of(ring.modulus(), ring.n() + 1); }
py::list coefficients_of(const Poly& a) { return list_of(a.to_ZZX(), a.ring().n()); }

py::object item_of(const Poly& a, py::handle at) {
    const long n = a.ring().n();
    if (PySlice_Check(at.ptr()) == 0) {
        const NTL::ZZ index = integer_from(at);
        if (index < -n || index >= n) throw py::index_error("Poly index out of range");
        return int_of(a.coefficient(index % n));
    }
    Py_ssize_t start = 0, stop = 0, step = 0;
    if (in_python([&] { return PySlice_Unpack(at.ptr(), &start, &stop, &step); }) != 0) {
        throw py::error_already_set();
    }
    const Py_ssize_t count = PySlice_AdjustIndices(n, &start, &stop, step);
    py::list items;
    for (Py_ssize_t i = 0; i < count; ++i) items.append(int_of(a.coefficient(start + i * step)));
    return items;
}

// An integer stands for a constant. Anything else gives nothing.
std::optional<Poly> operand_from(py::handle object, const Ring& ring) {
    if (py::isinstance<Poly>(object)) return object.cast<Poly>();
    if (PyIndex_Check(object.ptr()) == 0) return std::nullopt;
    return ring.poly(NTL::conv<NTL::ZZX>(integer_from(object)));
}

py::object equals(const Poly& a, py::handle object) {
    try {
        if (const auto b = operand_from(object, a.ring())) return py::bool_(a == *b);
    } catch (const py::error_already_set& error) {
        // An array has __index__, which raises unless it holds one integer.
        if (!error.matches(PyExc_TypeError)) throw;
    }
    return py::reinterpret_borrow<py::object>(Py_NotImplemented);
}

// A constant equals its residue, so the two must hash alike.
py::ssize_t hash_of(const Poly& a) {
    return py::hash(a.degree() < 1 ? int_of(a.coefficient(0)) : py::tuple(coefficients_of(a)));
}

using Operation = Poly (*)(const Poly&, const Poly&);

void bind_operator(py::class_<Poly>& poly, const std::string& name, Operation operation) {
    for (const bool reflected : {false, true}) {
        const auto apply = [=](const Poly& self, py::handle object) -> py::object {
            const std::optional<Poly> other = operand_from(object, self.ring());
            if (!other) return py::reinterpret_borrow<py::object>(Py_NotImplemented);
            return py::cast(without_gil(
                [&] { return reflected ? operation(*other, self) : operation(self, *other); }));
        };
        poly.def(((reflected ? "__r" : "__") + name + "__").c_str(), apply);
    }
}

// NumPy is imported only here, so that nothing else needs it.
py::object array_of(const Poly& a, py::handle dtype, py::handle copy) {
    if (copy.ptr() == Py_False) throw py::value_error("an array of a Poly is always a copy");
    const py::str usual{NTL::NumBits(a.ring().q() - 1) < 64 ? "int64" : "object"};
    return call(imported("numpy", "array"), coefficients_of(a),
                dtype.is_none() ? py::handle{usual} : dtype);
}

// pybind11 would otherwise truncate whatever has __int__, such as numpy.float32(7.9).
py::arg whole(const char* name) { return py::arg(name).noconvert(); }

void bind_ring(py::class_<Ring>& ring) {
    const auto add_shape = [&](const char* name, Ring (*make)(long, const Integer&),
                               const char* about) {
        ring.def_static(
            name, [make](long n, py::handle q) { return make(n, integer_from(q)); }, whole("n"),
            "q"_a, about);
    };
    add_shape("cyclic", Ring::cyclic, "Modulo x^n - 1.");
    add_shape("negacyclic", Ring::negacyclic, "Modulo x^n + 1.");
    add_shape("prime", Ring::prime, "Modulo x^n - x - 1, as in NTRU Prime.");

    const auto random = "random"_a = py::none();
    ring.def(py::init([](py::handle modulus, py::handle q, const std::string& strategy) {
                 const NTL::ZZ number = integer_from(q);
                 return Ring::monic(modulus_from(modulus, number), number)
                     .with_strategy(strategy_named(strategy));
             }),
             "modulus"_a, "q"_a, "strategy"_a = "auto",
             "Modulo any monic polynomial: text, or coefficients from the lowest degree up.")
        .def_property_readonly("n", &Ring::n, "The degree of the modulus.")
        .def_property_readonly(
            "q", [](const Ring& r) { return int_of(r.q()); }, "The coefficients' modulus.")
        .def_property_readonly("modulus", &modulus_of, "Its coefficients, lowest degree first.")
        .def_property_readonly(
            "strategy", [](const Ring& r) { return name_of(r.strategy()); }, "How it multiplies.")
        .def(
            "with_q", [](const Ring& r, py::handle q) { return r.with_q(integer_from(q)); }, "q"_a,
            "The same modulus polynomial with another q.")
        .def(
            "with_strategy",
            [](const Ring& r, const std::string& name) {
                return r.with_strategy(strategy_named(name));
            },
            "strategy"_a, "The same ring, multiplying in one way, such as 'karatsuba'.")
        .def("poly", &poly_in, "source"_a,
             "Reduce a polynomial into the ring: text ('x^3 - x + 1'), integers from the lowest "
             "degree up, "
             "a dict from exponents to coefficients, or a Poly, which is lifted.\nBytes are a list "
             "of integers, not text.")
        .def("lift", &Ring::lift, "other"_a,
             "Centre an element of any ring, and reduce it into this one.")
        .def(
            "uniform",
            [](const Ring& r, py::handle seeded) {
                return with_random(seeded, [&](RandomSource& source) { return r.uniform(source); });
            },
            random, "A uniformly random element.")
        .def(
            "ternary",
            [](const Ring& r, py::handle seeded) {
                return with_random(seeded, [&](RandomSource& source) { return r.ternary(source); });
            },
            random, "Each coefficient is -1, 0 or 1 with equal chance.")
        .def(
            "fixed_weight",
            [](const Ring& r, long ones, long minus_ones, py::handle seeded) {
                return with_random(seeded, [&](RandomSource& source) {
                    return r.fixed_weight(ones, minus_ones, source);
                });
            },
            whole("ones"), whole("minus_ones"), random,
            "Uniform among those with these numbers of 1 and -1.")
        .def(
            "binomial",
            [](const Ring& r, int k, py::handle seeded) {
                return with_random(seeded,
                                   [&](RandomSource& source) { return r.binomial(k, source); });
            },
            whole("k"), random, "Each coefficient is the sum of k bits minus the sum of k more.")
        .def("__eq__", &Ring::operator==, py::is_operator())
        .def("__hash__",
             [](const Ring& r) { return py::hash(py::make_tuple(r.n(), int_of(r.q()))); })
        .def("__repr__", [](const Ring& r) { return to_string(r); })
        .def("__reduce__", [](const Ring& r) {
            return recipe<Ring>(modulus_of(r), int_of(r.q()), name_of(r.strategy()));
        });
}

void bind_poly(py::class_<Poly>& poly) {
    bind_operator(poly, "add", [](const Poly& a, const Poly& b) { return a + b; });
    bind_operator(poly, "sub", [](const Poly& a, const Poly& b) { return a - b; });
    bind_operator(poly, "mul", [](const Poly& a, const Poly& b) { return a * b; });
    bind_operator(poly, "truediv", [](const Poly& a, const Poly& b) { return a / b; });
    // Otherwise NumPy's integers would multiply it as an array.
    poly.attr("__array_ufunc__") = py::none();

    poly.def(py::init(&poly_in), "ring"_a, "source"_a, "The same as ring.poly(source).")
        .def_property_readonly(
            "ring", [](const Poly& a) { return a.ring(); }, "Its Ring.")
        .def_property_readonly("degree", &Poly::degree, "-1 for zero.")
        .def("coefficients", &coefficients_of, "All n, lowest degree first, from 0 to q - 1.")
        .def(
            "centred", [](const Poly& a) { return list_of(a.to_centred_ZZX(), a.ring().n()); },
            "All n, from -(q // 2) up.")
        .def(
            "inverse",
            [](const Poly& a) { return or_none(without_gil([&] { return a.inverse(); })); },
            "The inverse, or None if there is none.")
        .def("automorphism", &Poly::automorphism, whole("k"), "a(x^k).")
        .def("__pow__",
             [](const Poly& a, py::handle exponent) {
                 const NTL::ZZ power = integer_from(exponent);
                 return without_gil([&] { return a.pow(power); });
             })
        .def("__len__", [](const Poly& a) { return a.ring().n(); })
        .def("__iter__", [](const Poly& a) { return py::iter(coefficients_of(a)); })
        .def("__getitem__", &item_of)
        .def("__neg__", [](const Poly& a) { return -a; })
        .def("__bool__", [](const Poly& a) { return !a.is_zero(); })
        .def("__eq__", &equals)
        .def("__hash__", &hash_of)
        .def("__repr__", [](const Poly& a) { return to_string(a); })
        .def("__array__", &array_of, "dtype"_a = py::none(), "copy"_a = py::none())
        .def("__reduce__",
             [](const Poly& a) { return recipe<Poly>(a.ring(), coefficients_of(a)); });
}

}  // namespace

void bind_rings(py::module_& module) {
    auto ring =
        bind_class<Ring>(module, "Ring",
                         "Z_q[x] modulo a monic polynomial, for a q of any size. Immutable.\n"
                         "Nothing on rings is constant time.");
    auto poly =
        bind_class<Poly>(module, "Poly",
                         "An element of a Ring, with +, -, *, / and **. Immutable.\n"
                         "It is also a sequence of its n coefficients, which numpy.asarray takes.");
    bind_ring(ring);
    bind_poly(poly);
}

}  // namespace ntru::python
