#include "ntru-compare/instruments/memory.hpp"

#include <malloc.h>
#include <pthread.h>

#include <algorithm>
#include <cerrno>
#include <exception>
#include <vector>

#include "ntru/error.hpp"

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || \
    __has_feature(memory_sanitizer)
#define NTRU_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define NTRU_SANITIZED
#endif

namespace ntru::app {
namespace {

struct HeapCount {
    std::int64_t now = 0;
    std::int64_t peak = 0;
};

// Null while races run, which then pay one test per allocation.
thread_local HeapCount* heap_count = nullptr;

#if defined(__GLIBC__) && !defined(NTRU_SANITIZED)
constexpr bool heap_is_counted = true;

void* counted(void* block, int sign = 1) {
    if (HeapCount* const count = heap_count) {
        count->now += sign * static_cast<std::int64_t>(malloc_usable_size(block));
        count->peak = std::max(count->peak, count->now);
    }
    return block;
}

}  // namespace

// The program's own malloc sees every library's allocations: C, C++, Rust, NTL and OpenSSL.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void* __libc_memalign(std::size_t, std::size_t);
void __libc_free(void*);

void* malloc(std::size_t size) noexcept { return counted(__libc_malloc(size)); }
void* calloc(std::size_t n, std::size_t size) noexcept { return counted(__libc_calloc(n, size)); }
void free(void* block) noexcept { __libc_free(counted(block, -1)); }
void* realloc(void* block, std::size_t size) noexcept {
    return counted(__libc_realloc(counted(block, -1), size));
}
void* memalign(std::size_t alignment, std::size_t size) noexcept {
    return counted(__libc_memalign(alignment, size));
}
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
    return memalign(alignment, size);
}
int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
    *block = memalign(alignment, size);
    return *block == nullptr ? ENOMEM : 0;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace {
#else
constexpr bool heap_is_counted = false;
#endif

constexpr std::uint64_t stack_paint = 0xc5c5c5c5c5c5c5c5;

struct MemoryTrial {
    const std::function<void()>& operation;
    std::vector<std::uint64_t>& stack;
    PeakMemory peak{};
    std::exception_ptr error{};
};

__attribute__((no_sanitize("address"))) void* run_memory_trial(void* argument) {
    auto& trial = *static_cast<MemoryTrial*>(argument);
    HeapCount count;
    heap_count = &count;
    try {
        trial.operation();
    } catch (...) {
        trial.error = std::current_exception();
    }
    heap_count = nullptr;
    const std::uint64_t* deepest = trial.stack.data();
    while (*deepest == stack_paint) ++deepest;
    trial.peak.stack_bytes =
        reinterpret_cast<std::uintptr_t>(&count) - reinterpret_cast<std::uintptr_t>(deepest);
    if (heap_is_counted) trial.peak.heap_bytes = count.peak;
    return nullptr;
}

}  // namespace

PeakMemory peak_memory(const std::function<void()>& operation) {
    constexpr std::size_t stack_size = 8 << 20;  // As much as the main thread usually has.
    static std::vector<std::uint64_t> stack;
    stack.assign(stack_size / sizeof(stack_paint), stack_paint);
    MemoryTrial trial{operation, stack};

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_t thread{};
    const bool started = pthread_attr_setstack(&attributes, stack.data(), stack_size) == 0 &&
                         pthread_create(&thread, &attributes, run_memory_trial, &trial) == 0;
    pthread_attr_destroy(&attributes);
    if (!started) throw Error("cannot start a thread to measure memory\n  raise the process limit");
    pthread_join(thread, nullptr);
    if (trial.error) std::rethrow_exception(trial.error);
    return trial.peak;
}

}  // namespace ntru::app
