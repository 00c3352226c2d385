// How the Python module stops a long computation, since its process must outlive Ctrl-C.
#pragma once

#include <utility>

namespace ntru {

/// While it lives, each `interruption_point` of this thread calls `poll`, which throws to stop.
class InterruptScope {
public:
    using Poll = void (*)();

    explicit InterruptScope(Poll poll) : outer_(std::exchange(current, poll)) {}
    InterruptScope(const InterruptScope&) = delete;
    ~InterruptScope() { current = outer_; }

private:
    friend void interruption_point();

    static inline thread_local Poll current = nullptr;
    Poll outer_;
};

/// For loops that may run for seconds. A poll can wait for another thread, and can call the library
/// again. So the caller must hold no lock, and must not be inside a call of NTL's.
inline void interruption_point() {
    if (const InterruptScope::Poll poll = InterruptScope::current) {
        const InterruptScope no_poll_within_a_poll{nullptr};
        poll();
    }
}

}  // namespace ntru
