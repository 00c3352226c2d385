// What the parts of the module share.
#pragma once

#include <pybind11/pybind11.h>

#include <optional>

#include "instances.hpp"
#include "interpreter.hpp"
#include "ntru/parameters.hpp"
#include "ntru/random.hpp"

namespace ntru::python {

using namespace pybind11::literals;

void bind_rings(py::module_& module);
void bind_schemes(py::module_& module);

/// From a ParameterSet, or from what its constructor takes.
ParameterSet set_from(py::handle source);

/// Gives the work a SeededRandom, or the system's randomness for None.
template <typename Work>
auto with_random(py::handle seeded, Work work) {
    SystemRandom system;
    if (seeded.is_none()) return without_gil([&] { return work(system); });
    if (!py::isinstance<SeededRandom>(seeded)) {
        throw py::type_error("random must be a SeededRandom or None");
    }
    // A seeded generator has state, which the GIL guards.
    const InterruptScope interrupts{check_signals};
    return work(seeded.cast<SeededRandom&>());
}

template <typename T>
py::object or_none(const std::optional<T>& value) {
    return value ? py::cast(*value) : py::none();
}

/// What `__reduce__` returns: the class and the arguments to call it with.
template <typename Class, typename... Arguments>
py::tuple recipe(Arguments&&... arguments) {
    return py::make_tuple(py::type::of<Class>(),
                          py::make_tuple(std::forward<Arguments>(arguments)...));
}

}  // namespace ntru::python
