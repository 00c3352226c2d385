#include "interpreter.hpp"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace ntru::python {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::atomic<int> threads_computing = 0;
thread_local PyThreadState* saved_state = nullptr;

void release_gil() {
    ++threads_computing;
    saved_state = PyEval_SaveThread();
}

void take_gil() {
    --threads_computing;
    in_python([] { return PyEval_RestoreThread(saved_state), 0; });
}

// Taking the GIL from a busy thread costs 5 ms, so it is done seldom.
void poll_without_gil() {
    thread_local Clock::time_point next_poll;
    if (Clock::now() < next_poll) return;
    struct Held {
        Held() { take_gil(); }
        ~Held() { release_gil(); }
    } const held;
    next_poll = Clock::now() + 100ms;
    check_signals();
}

// Python has finished, and `exit` is about to destroy our tables, NTL's and OpenSSL's. A daemon
// thread stops using them when it next asks for the GIL.
void wait_for_daemon_threads() {
    [[maybe_unused]] const auto deadline = Clock::now() + 2s;
    while (threads_computing > 0) {
#ifdef __GLIBC__
        // One step can take minutes, or block on a pipe. Then the process ends before destructors.
        const auto leave = [](int status, void*) { std::fflush(nullptr), std::_Exit(status); };
        if (Clock::now() > deadline && on_exit(leave, nullptr) == 0) return;
#endif
        std::this_thread::sleep_for(1ms);
    }
}

}  // namespace

void prepare_for_exit() {
    Py_AtExit(wait_for_daemon_threads);
    pthread_atfork(nullptr, nullptr, [] { threads_computing = 0; });  // A child has one thread.
}

void sleep_for_ever() {
    while (true) std::this_thread::sleep_for(1h);
}

py::object imported(const char* module, const char* name) {
    return object_from([&] { return PyImport_ImportModule(module); }).attr(name);
}

void warn(py::handle category, const std::string& message) {
    if (in_python([&] { return PyErr_WarnEx(category.ptr(), message.c_str(), 1); }) != 0) {
        throw py::error_already_set();
    }
}

void check_signals() {
    if (in_python(PyErr_CheckSignals) != 0) throw py::error_already_set();
}

ReleasedGil::ReleasedGil() : interrupts_(poll_without_gil) { release_gil(); }

ReleasedGil::~ReleasedGil() { take_gil(); }

}  // namespace ntru::python
