// Giving up the GIL and calling back into Python, so that Ctrl-C works and an exit is clean.
#pragma once

#include <pybind11/pybind11.h>

#include "core/interrupt.hpp"

namespace ntru::python {

namespace py = pybind11;

/// Once, on import: keeps the process from destroying what a daemon thread is still computing with.
void prepare_for_exit();

[[noreturn]] void sleep_for_ever();

/// Wraps one call of Python's C API that takes the GIL or may run Python code. At exit, Python up
/// to 3.13 ends a daemon thread there by unwinding its stack, which would run our destructors
/// without the GIL. The thread sleeps instead, as it does in later versions.
template <typename Call>
[[gnu::noinline]] auto in_python(Call call) {
    struct Trap {
        bool is_set = true;
        ~Trap() {
            if (is_set) sleep_for_ever();
        }
    } trap;
    const auto result = call();
    trap.is_set = false;
    return result;
}

/// The same for a call that returns a new reference, or null after raising.
template <typename Call>
py::object object_from(Call call) {
    PyObject* const result = in_python(call);
    if (result == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(result);
}

template <typename... Arguments>
py::object call(const py::object& function, Arguments&&... arguments) {
    const py::tuple packed = py::make_tuple(std::forward<Arguments>(arguments)...);
    return object_from([&] { return PyObject_CallObject(function.ptr(), packed.ptr()); });
}

py::object imported(const char* module, const char* name);

void warn(py::handle category, const std::string& message);

/// Runs the handlers of pending signals, and throws what they raise. It needs the GIL.
void check_signals();

/// Other threads run while this lives, and Ctrl-C stops the library's long loops.
class ReleasedGil {
public:
    ReleasedGil();
    ReleasedGil(const ReleasedGil&) = delete;
    ~ReleasedGil();

private:
    InterruptScope interrupts_;
};

template <typename Work>
auto without_gil(Work work) {
    const ReleasedGil released;
    return work();
}

}  // namespace ntru::python
