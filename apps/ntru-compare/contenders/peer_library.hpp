// A shared library that implements a set.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "ntru/parameters.hpp"
#include "ntru/random.hpp"

namespace ntru::app {

/// It stays loaded for good: it may have left handlers with OpenSSL or a thread.
class PeerLibrary {
public:
    /// Throws unless the library has these three functions, bare or all with one prefix.
    PeerLibrary(const std::string& path, const ParameterSet& set,
                const std::array<const char*, 3>& names);

    /// Null if there is none.
    const void* symbol(const std::string& name) const;

    template <typename... Parameters>
    int call(std::size_t function, Parameters... parameters) const {
        return reinterpret_cast<int (*)(Parameters...)>(functions_[function])(parameters...);
    }

    /// The same, while the library's `randombytes` draws from `random`.
    template <typename... Parameters>
    int call_with(RandomSource& random, std::size_t function, Parameters... parameters) const {
        lend(&random);
        const int status = call(function, parameters...);
        lend(nullptr);
        return status;
    }

    /// Throws unless the status is 0.
    void require(std::size_t function, int status) const;

private:
    static void lend(RandomSource* random);

    std::string path_;
    std::array<const char*, 3> names_;
    std::array<void*, 3> functions_{};
    void* library_;
};

struct TrialOutput {
    const char* name;
    std::size_t size;
    bool may_be_shorter = false;
};

/// The API does not tell its sizes, and a library for another set would overrun our buffers. So
/// `trial` runs first in a process of its own, on a roomy buffer for each output. Throws if it
/// crashes, hangs or writes other lengths.
void try_in_child(const std::string& path, const ParameterSet& set,
                  const std::vector<TrialOutput>& outputs,
                  const std::function<void(std::vector<Bytes>&, RandomSource&)>& trial);

}  // namespace ntru::app
