// OpenSSL's objects and statuses, in C++.
#pragma once

#include <memory>
#include <string>

#include "ntru/error.hpp"

namespace ntru::provider {

template <auto release>
struct Releaser {
    template <typename T>
    void operator()(T* object) const {
        release(object);
    }
};

template <typename T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

inline void require(long status, const char* action) {
    if (status <= 0) throw Error(std::string{"OpenSSL could not "} + action);
}

}  // namespace ntru::provider
