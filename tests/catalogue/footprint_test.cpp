// A program of its own, since it replaces operator new.
#include <gtest/gtest.h>
#include <malloc.h>
#include <pthread.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <new>

#include "support/every_family.hpp"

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

struct Run {
    std::function<bool()> work;
    bool succeeded = false;
    std::ptrdiff_t heap = 0;
};

void* on_own_thread(void* argument) {
    auto& run = *static_cast<Run*>(argument);
    run.succeeded = run.work();
    run.heap = heap_peak;
    return nullptr;
}

void expect_to_fit(const ParameterSet& set, std::ptrdiff_t most_heap, Run run) {
    SCOPED_TRACE(set.to_string());
    // AArch64 allows no stack under 128 KiB, so the stack is painted and read instead of limited.
    Bytes stack(256 * 1024, 0xA5);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    ASSERT_EQ(pthread_attr_setstack(&attributes, stack.data(), stack.size()), 0);
    pthread_t thread{};
    ASSERT_EQ(pthread_create(&thread, &attributes, on_own_thread, &run), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);

    const auto deepest = std::ranges::find_if(stack, [](auto byte) { return byte != 0xA5; });
    const std::ptrdiff_t depth = stack.end() - deepest;
    ::testing::Test::RecordProperty(set.name(),
                                    std::to_string(depth) + " " + std::to_string(run.heap));
    EXPECT_TRUE(run.succeeded);
    EXPECT_LT(depth, 64 * 1024);
    EXPECT_GT(run.heap, 4 * 1024);
    EXPECT_LT(run.heap, most_heap);
}

TEST_P(EveryFastKem, ExchangesASecretIn64KiBOfStackAnd256KiBOfHeap) {
    for (const ParameterSet& set : usual_sets(family)) {
        expect_to_fit(set, 256 * 1024, {[&] {
                          const Kem kem{set};
                          const KeyPair keys = kem.generate_keys();
                          const Encapsulation sent = kem.encapsulate(keys.public_key);
                          return kem.decapsulate(keys.secret_key, sent.ciphertext) == sent.secret;
                      }});
    }
}

// Key generation is left out, since it may run on NTL.
TEST_P(EveryFastSigner, SignsAndVerifiesIn64KiBOfStackAnd512KiBOfHeap) {
    for (const ParameterSet& set : usual_sets(family)) {
        const KeyPair keys = signing_keys(set);
        expect_to_fit(set, 512 * 1024, {[&] {
                          const Signer signer{set};
                          return signer.verify(keys.public_key, {},
                                               signer.sign(keys.secret_key, {}));
                      }});
    }
}

NTRU_WALK_THE_CATALOGUE(Footprint, EveryFastKem);
NTRU_WALK_THE_CATALOGUE(Footprint, EveryFastSigner);

}  // namespace
}  // namespace ntru::testing
