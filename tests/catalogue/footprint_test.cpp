// A program of its own, since it replaces operator new.
#include <gtest/gtest.h>
#include <malloc.h>
#include <pthread.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "digests.hpp"
#include "ntru/kem.hpp"

namespace {

thread_local std::ptrdiff_t heap_in_use = 0;
thread_local std::ptrdiff_t heap_peak = 0;

}  // namespace

void* operator new(std::size_t size) {
    void* const block = std::malloc(size);
    if (block == nullptr) throw std::bad_alloc();
    heap_in_use += static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    heap_peak = std::max(heap_peak, heap_in_use);
    return block;
}

void operator delete(void* block) noexcept {
    heap_in_use -= static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace ntru::testing {
namespace {

struct Exchange {
    ParameterSet set;
    bool agreed = false;
    std::ptrdiff_t heap = 0;
};

void* run_exchange(void* argument) {
    auto& exchange = *static_cast<Exchange*>(argument);
    const Kem kem{exchange.set};
    const KeyPair keys = kem.generate_keys();
    const Encapsulation sent = kem.encapsulate(keys.public_key);
    exchange.agreed = kem.decapsulate(keys.secret_key, sent.ciphertext) == sent.secret;
    exchange.heap = heap_peak;
    return nullptr;
}

TEST(Footprint, EveryStandardExchangeFits64KiBOfStackAnd256KiBOfHeap) {
    // AArch64 allows no stack under 128 KiB, so the stack is painted and read instead of limited.
    constexpr std::size_t stack_size = 256 * 1024;
    for (const Digests& published : published_digests) {
        Bytes stack(stack_size, 0xA5);
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        ASSERT_EQ(pthread_attr_setstack(&attributes, stack.data(), stack.size()), 0);
        Exchange exchange{ParameterSet::named(published.set)};
        pthread_t thread{};
        ASSERT_EQ(pthread_create(&thread, &attributes, run_exchange, &exchange), 0);
        pthread_join(thread, nullptr);
        pthread_attr_destroy(&attributes);

        const auto deepest = std::ranges::find_if(stack, [](auto byte) { return byte != 0xA5; });
        const std::ptrdiff_t depth = stack.end() - deepest;
        RecordProperty(published.set, std::to_string(depth) + " " + std::to_string(exchange.heap));
        EXPECT_TRUE(exchange.agreed) << published.set;
        EXPECT_LT(depth, 64 * 1024) << published.set;
        EXPECT_GT(exchange.heap, 4 * 1024) << published.set;
        EXPECT_LT(exchange.heap, 256 * 1024) << published.set;
    }
}

}  // namespace
}  // namespace ntru::testing
