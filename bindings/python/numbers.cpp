#include "numbers.hpp"

#include <algorithm>
#include <functional>

namespace ntru::python {
namespace {

using NTL::ZZ;
using NTL::ZZX;

constexpr long most_bits = 1L << 28;      // Of all the coefficients, as in `Ring::poly`.
constexpr long most_exponent = 1L << 21;  // As in text.

[[noreturn]] void refuse_degree_above(long most) {
    throw Error("the polynomial is too long: its degree may be at most " + std::to_string(most) +
                " here\n  reduce its exponents first");
}

void for_each_item(py::handle items, const std::function<void(py::handle)>& visit) {
    const py::object iterator = object_from([&] { return PyObject_GetIter(items.ptr()); });
    for (long count = 1;; ++count) {
        PyObject* const item = in_python([&] { return PyIter_Next(iterator.ptr()); });
        if (item == nullptr) break;
        visit(py::reinterpret_steal<py::object>(item));
        if (count % 1024 == 0) check_signals();
    }
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
}

using VisitTerm = std::function<void(long exponent, const ZZ& coefficient)>;

bool is_mapping(py::handle source) {
    return PyType_HasFeature(Py_TYPE(source.ptr()), Py_TPFLAGS_MAPPING) != 0;
}

void for_each_entry(py::handle mapping, long most_degree, const VisitTerm& visit) {
    for_each_item(mapping, [&](py::handle key) {
        const ZZ exponent = integer_from(key);
        if (exponent < 0) throw Error("an exponent is negative\n  give exponents of 0 or more");
        if (exponent > most_degree) refuse_degree_above(most_degree);
        const auto look_up = [&] { return PyObject_GetItem(mapping.ptr(), key.ptr()); };
        visit(NTL::conv<long>(exponent), integer_from(object_from(look_up)));
    });
}

void for_each_coefficient(py::handle source, long most_degree, const VisitTerm& visit) {
    if (PyAnySet_Check(source.ptr())) {
        throw py::type_error("a set has no order\n  give a list, from the lowest degree up");
    }
    if (std::string_view{Py_TYPE(source.ptr())->tp_name} == "poly1d") {
        throw py::type_error("a numpy.poly1d begins with its highest degree\n  give p.coef[::-1]");
    }
    const auto length = in_python([&] { return PyObject_LengthHint(source.ptr(), 0); });
    if (length < 0) throw py::error_already_set();
    if (length - 1 > most_degree) refuse_degree_above(most_degree);

    // An array converts all its items far sooner than it yields them one by one.
    const bool is_array = length <= most_exponent && py::hasattr(source, "tolist");
    const py::object items =
        is_array ? call(source.attr("tolist")) : py::reinterpret_borrow<py::object>(source);
    long exponent = 0;
    for_each_item(items, [&](py::handle item) {
        if (exponent > most_degree) refuse_degree_above(most_degree);
        visit(exponent++, integer_from(item));
    });
}

/// It leaves zeros at the top, until `normalize`.
void add_term(ZZX& polynomial, long exponent, const ZZ& coefficient) {
    if (exponent >= polynomial.rep.length()) polynomial.SetLength(exponent + 1);
    polynomial[exponent] += coefficient;
}

ZZX parsed(py::handle source, std::optional<long> n) {
    const std::string text = py::str(source);
    if (const auto warning = polynomial_warning(text, n)) warn(PyExc_UserWarning, *warning);
    return parse_polynomial(text);
}

}  // namespace

ZZ integer_from(py::handle object) {
    const py::object number = object_from([&] { return PyNumber_Index(object.ptr()); });
    int sign_if_long = 0;
    const long small = PyLong_AsLongAndOverflow(number.ptr(), &sign_if_long);
    if (sign_if_long == 0) return ZZ{small};

    const long bits = number.attr("bit_length")().cast<long>();
    if (bits > most_bits) {
        throw Error("an integer has " + std::to_string(bits) +
                    " bits, more than 2^28\n  reduce it first");
    }
    const long size = bits / 8 + 1;
    const auto digits =
        number.attr("__abs__")().attr("to_bytes")(size, "little").cast<std::string>();
    return sign_if_long *
           NTL::ZZFromBytes(reinterpret_cast<const unsigned char*>(digits.data()), size);
}

py::object int_of(const ZZ& number) {
    if (NTL::NumBits(number) < NTL_BITS_PER_LONG) return py::int_(NTL::conv<long>(number));
    std::string digits(NTL::NumBytes(number), '\0');
    NTL::BytesFromZZ(reinterpret_cast<unsigned char*>(digits.data()), number, std::ssize(digits));
    const py::object size = py::int_().attr("from_bytes")(py::bytes(digits), "little");
    return NTL::sign(number) < 0 ? -size : size;
}

Poly poly_in(const Ring& ring, py::handle source) {
    if (py::isinstance<Poly>(source)) return ring.lift(source.cast<const Poly&>());
    if (py::isinstance<py::str>(source)) return ring.poly(parsed(source, ring.n()));

    // A long sequence is reduced a block at a time. The block begins at x^start.
    const long block_size = std::max(ring.n(), 1L << 16);
    std::optional<Poly> earlier_blocks;
    ZZX block;
    long start = 0;
    const auto total = [&] {
        block.normalize();
        const Poly reduced = ring.poly(block);
        return earlier_blocks ? *earlier_blocks + reduced * ring.monomial(start) : reduced;
    };
    const ZZ& q = ring.q();
    const auto add = [&](long exponent, const ZZ& coefficient) {
        if (coefficient.size() > q.size())
            return add_term(block, exponent - start, coefficient % q);
        add_term(block, exponent - start, coefficient);
    };
    const long most_degree = most_bits / NumBits(q - 1);
    if (is_mapping(source)) {
        for_each_entry(source, std::min(most_degree, most_exponent), add);
        return total();
    }
    for_each_coefficient(source, most_degree, [&](long exponent, const ZZ& coefficient) {
        if (exponent == start + block_size) {
            earlier_blocks = total();
            block.kill();
            start = exponent;
        }
        add(exponent, coefficient);
    });
    return total();
}

ZZX modulus_from(py::handle source, const ZZ& q) {
    if (py::isinstance<py::str>(source)) return parsed(source, std::nullopt);
    if (py::isinstance<Poly>(source)) {
        // Centring changes nothing under the same q, and mod 2 it would turn the leading 1 to -1.
        const Poly& poly = source.cast<const Poly&>();
        const ZZ& own_q = poly.ring().q();
        return own_q == q || own_q == 2 ? poly.to_ZZX() : poly.to_centred_ZZX();
    }
    ZZX modulus;
    long bits = 0;
    const auto add = [&](long exponent, const ZZ& coefficient) {
        bits += NumBits(coefficient);
        if (bits > most_bits) {
            throw Error("the modulus has more than 2^28 bits\n  reduce its coefficients modulo q");
        }
        add_term(modulus, exponent, coefficient);
    };
    (is_mapping(source) ? for_each_entry : for_each_coefficient)(source, most_exponent, add);
    modulus.normalize();
    return modulus;
}

}  // namespace ntru::python
