// pybind11 trusts that an object of a bound class holds a C++ value of that class. These see to it.
#pragma once

#include <pybind11/pybind11.h>

namespace ntru {
class Kem;
class ParameterSet;
class Poly;
class Ring;
class SeededRandom;
class Signer;
}  // namespace ntru

namespace pybind11::detail {

/// Refuses None, which would become a null `this`, and an object whose `__init__` has not run.
template <typename T>
struct whole_instance_caster : type_caster_base<T> {
    bool load(handle source, bool convert) {
        if (!source || !PyObject_TypeCheck(source.ptr(), this->typeinfo->type)) return false;
        auto* const object = reinterpret_cast<instance*>(source.ptr());
        if (!object->get_value_and_holder(this->typeinfo).holder_constructed()) {
            throw type_error(
                std::string{this->typeinfo->type->tp_name} +
                ".__init__ has not run on this object\n  make one by calling the class");
        }
        return type_caster_base<T>::load(source, convert);
    }
};

template <>
struct type_caster<ntru::Kem> : whole_instance_caster<ntru::Kem> {};
template <>
struct type_caster<ntru::ParameterSet> : whole_instance_caster<ntru::ParameterSet> {};
template <>
struct type_caster<ntru::Poly> : whole_instance_caster<ntru::Poly> {};
template <>
struct type_caster<ntru::Ring> : whole_instance_caster<ntru::Ring> {};
template <>
struct type_caster<ntru::SeededRandom> : whole_instance_caster<ntru::SeededRandom> {};
template <>
struct type_caster<ntru::Signer> : whole_instance_caster<ntru::Signer> {};

}  // namespace pybind11::detail

namespace ntru::python {

/// Binds a class whose `__class__` is read-only. All bound classes look alike to Python, which
/// would otherwise let a Kem become a Ring.
template <typename T>
pybind11::class_<T> bind_class(pybind11::module_& module, const char* name, const char* about) {
    namespace py = pybind11;
    static_assert(
        std::is_base_of_v<py::detail::whole_instance_caster<T>, py::detail::make_caster<T>>);
    static PyGetSetDef attributes[2] = {{"__class__",
                                         [](PyObject* self, void*) { return PyObject_Type(self); },
                                         nullptr, nullptr, nullptr}};
    const auto setup = [](PyHeapTypeObject* type) { type->ht_type.tp_getset = attributes; };
    return py::class_<T>(module, name, about, py::custom_type_setup(setup));
}

}  // namespace ntru::python
