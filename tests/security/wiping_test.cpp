// An operation runs twice, with different secrets, on a stack and a heap of the test's own that
// start as zeros. Any byte that differs afterwards is a trace of a secret, in whatever encoding.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <openssl/crypto.h>
#include <ucontext.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <new>

#include "ntru/back_end.hpp"
#include "ntru/encryption.hpp"
#include "ntru/input.hpp"
#include "ntru/key_files.hpp"
#include "ntru/signer.hpp"
#include "support/every_family.hpp"
#include "support/seeded.hpp"
#include "symmetric/hash.hpp"

namespace {

constexpr std::size_t stack_size = 128 << 10;
alignas(64) std::uint8_t memory[32 << 20];  // The stack, then a heap that reuses nothing.
std::size_t used = stack_size;
bool recording = false;

void* allocate(std::size_t size) {
    if (!recording) return std::malloc(size);
    void* const block = memory + used;
    used += (size / 16 + 1) * 16;
    if (used > sizeof memory) std::abort();
    return block;
}

void release(void* block) {
    if (std::less<void*>{}(block, memory) || !std::less<void*>{}(block, std::end(memory))) {
        std::free(block);
    }
}

const bool has_openssls_heap =
    CRYPTO_set_mem_functions([](std::size_t size, const char*, int) { return allocate(size); },
                             nullptr, [](void* block, const char*, int) { release(block); }) == 1;

}  // namespace

void* operator new(std::size_t size) { return allocate(size); }
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { release(block); }

namespace ntru::testing {
namespace {

struct Secrets {
    SeededRandom random;
    KeyPair keys;
    Ciphertext valid;
    Ciphertext invalid;

    Secrets(const Kem& kem, int seed)
        : random(seeded(seed)),
          keys(kem.generate_keys(random)),
          valid(kem.encapsulate(keys.public_key, random).ciphertext),
          invalid(kem.set(), random_bytes(random, valid.bytes().size())) {}
};

using Operation = std::function<void(const Kem&, Secrets&)>;

Bytes memory_after(const std::function<void()>& work) {
    static const std::function<void()>* current = nullptr;
    static ucontext_t caller;
    static ucontext_t callee;
    // Taken once, so that every run starts with the same registers.
    static const int unused [[maybe_unused]] = getcontext(&callee);
    current = &work;
    std::memset(memory, 0, std::exchange(used, stack_size));
    callee.uc_stack = {.ss_sp = memory, .ss_flags = 0, .ss_size = stack_size};
    callee.uc_link = &caller;
    makecontext(
        &callee, [] { (*current)(); }, 0);
    recording = true;
    swapcontext(&caller, &callee);
    recording = false;
    return {memory, memory + used};
}

struct Traces {
    std::size_t stack = 0;
    std::size_t heap = 0;
    std::size_t deepest = 0;
};

// The inputs of both runs lie at the same addresses, so that pointers to them do not differ.
template <Content content>
void overwrite(const Encoded<content>& to, const Encoded<content>& from) {
    std::ranges::copy(from.bytes(), const_cast<std::uint8_t*>(to.bytes().data()));
}

Traces differences(const Bytes& first, const Bytes& second) {
    Traces traces;
    EXPECT_EQ(first.size(), second.size());
    for (std::size_t at = 0; at < std::min(first.size(), second.size()); at += 256) {
        const std::size_t end = std::min({at + 256, first.size(), second.size()});
        if (std::memcmp(&first[at], &second[at], end - at) == 0) continue;
        for (std::size_t i = at; i < end; ++i) {
            if (first[i] == second[i]) continue;
            ++(i < stack_size ? traces.stack : traces.heap);
            if (i < stack_size) traces.deepest = std::max(traces.deepest, stack_size - i);
        }
    }
    return traces;
}

std::ostream& operator<<(std::ostream& out, const Traces& traces) {
    return out << traces.heap << " bytes on the heap, and " << traces.stack
               << " on the stack, down to " << traces.deepest;
}

Traces traces_of(const Kem& kem, const Operation& operation) {
    Secrets secrets{kem, 1};
    const std::array inputs{Secrets{kem, 1}, Secrets{kem, 2}};
    const std::function<void()> work = [&] { operation(kem, secrets); };
    const auto memory_with = [&](const Secrets& input) {
        overwrite(secrets.keys.public_key, input.keys.public_key);
        overwrite(secrets.keys.secret_key, input.keys.secret_key);
        overwrite(secrets.valid, input.valid);
        overwrite(secrets.invalid, input.invalid);
        return memory_after(work);
    };
    work();  // The first call binds symbols and fetches algorithms.
    // A retry is public, and moves all later allocations. Only runs with equally many compare.
    Bytes first;
    Bytes second;
    for (int tries = 0; tries < 50 && (tries == 0 || first.size() != second.size()); ++tries) {
        first = memory_with(inputs[0]);
        second = memory_with(inputs[1]);
    }
    return differences(first, second);
}

// Public results differ between the runs too, and the library need not wipe them.
void erase(ByteView bytes) { wipe(const_cast<std::uint8_t*>(bytes.data()), bytes.size()); }
void discard(const KeyPair& keys) { erase(keys.public_key.bytes()); }
void discard(const Encapsulation& sent) { erase(sent.ciphertext.bytes()); }

// A recovered public key was copied on its way out.
void discard(const std::optional<PublicKey>& key) {
    if (!key) return;
    const ByteView bytes = key->bytes();
    for (std::size_t at = stack_size; at + bytes.size() <= used; at += 16) {
        const bool is_copy = std::memcmp(memory + at, bytes.data(), bytes.size()) == 0;
        if (is_copy && memory + at != bytes.data()) wipe(memory + at, bytes.size());
    }
    erase(bytes);
}

void pass_through_files(const SecretKey& key) {
    for (const Format format : {Format::pem, Format::hex, Format::raw}) {
        KeyFile::parse(output_of(key, "-", format).bytes, "key", Content::secret_key, key.set());
    }
}

// A signature is public, so its copies are left out of the comparison.
Traces traces_of_signing(const Signer& signer) {
    const SecretKey key = signing_keys(signer.set(), 0).secret_key;
    SeededRandom random = seeded(1);
    Bytes signature(key.set().sizes().signature);
    const std::function<void()> work = [&] {
        std::ranges::copy(signer.sign(key, {}, random, SignatureForm::padded).bytes(),
                          signature.begin());
    };
    const auto run = [&] {
        Bytes left = memory_after(work);
        while (void* copy = memmem(left.data(), left.size(), signature.data(), signature.size())) {
            std::memset(copy, 0, signature.size());
        }
        return left;
    };
    work();
    const Bytes first = run();
    overwrite(key, signing_keys(signer.set(), 1).secret_key);
    return differences(first, run());
}

Traces traces_of_loading(const Signer& signer,
                         const std::function<void(const Signer&, const SecretKey&)>& load) {
    const SecretKey key = signing_keys(signer.set(), 0).secret_key;
    const std::function<void()> work = [&] { load(signer, key); };
    work();
    const Bytes first = memory_after(work);
    overwrite(key, signing_keys(signer.set(), 1).secret_key);
    return differences(first, memory_after(work));
}

std::map<std::string, Traces> traces_of(const Signer& signer) {
    using Key = const SecretKey&;
    return {
        {"sign", traces_of_signing(signer)},
        {"prepare", traces_of_loading(signer, [](const Signer& s, Key key) { s.prepare(key); })},
        {"public key", traces_of_loading(signer, [](const Signer& s,
                                                    Key key) { discard(s.public_key_of(key)); })},
        {"key files",
         traces_of_loading(signer, [](const Signer&, Key key) { pass_through_files(key); })}};
}

const std::vector<std::pair<const char*, Operation>> operations{
    {"keygen", [](const Kem& kem, Secrets& s) { discard(kem.generate_keys(s.random)); }},
    {"batch",
     [](const Kem& kem, Secrets& s) {
         for (const KeyPair& keys : kem.generate_key_batch(3, s.random)) discard(keys);
     }},
    {"encaps", [](const Kem& kem, Secrets& s) { discard(kem.encapsulate(s.keys.public_key)); }},
    {"prepared encaps",
     [](const Kem& kem, Secrets& s) {
         discard(kem.prepare(s.keys.public_key).encapsulate(s.random));
     }},
    {"decaps", [](const Kem& kem, Secrets& s) { kem.decapsulate(s.keys.secret_key, s.valid); }},
    {"reject", [](const Kem& kem, Secrets& s) { kem.decapsulate(s.keys.secret_key, s.invalid); }},
    {"prepare", [](const Kem& kem, Secrets& s) { kem.prepare(s.keys.secret_key); }},
    {"prepared decaps",
     [](const Kem& kem, Secrets& s) { kem.prepare(s.keys.secret_key).decapsulate(s.valid); }},
    {"consistency", [](const Kem& kem, Secrets& s) { kem.is_consistent(s.keys.secret_key); }},
    {"public key",
     [](const Kem& kem, Secrets& s) { discard(kem.public_key_of(s.keys.secret_key)); }},
    {"key files", [](const Kem& /*kem*/, Secrets& s) { pass_through_files(s.keys.secret_key); }},
    {"short message",
     [](const Kem& kem, Secrets& s) {
         if (kem.max_message_size() == 0) return;
         const ByteView message = s.keys.secret_key.bytes().subspan(10, 20);
         const Ciphertext sent = kem.encrypt_message(s.keys.public_key, message, s.random);
         kem.decrypt_message(s.keys.secret_key, sent);
         erase(sent.bytes());
     }},
};

// Reading a key file makes a `Kem` or a `Signer` of its own, on the default back end.
void make_default(BackEnd back_end) {
    setenv("NTRU_ISA", std::string(name_of(back_end)).c_str(), 1);
}

TEST_P(EveryFastKem, LeavesNoTraceOfASecretOnTheStackOrTheHeap) {
    ASSERT_TRUE(has_openssls_heap);
    const Sets sets = checked_sets(family, true);
    ASSERT_FALSE(sets.empty());
    for (const BackEnd back_end : available_back_ends()) {
        make_default(back_end);
        for (const ParameterSet& set : sets) {
            const Kem kem{set};
            for (const auto& [name, operation] : operations) {
                const Traces traces = traces_of(kem, operation);
                EXPECT_TRUE(traces.stack + traces.heap == 0)
                    << trace_of(kem) << ", " << name << ": " << traces;
            }
        }
    }
}

TEST_P(EveryFastSigner, LeavesNoTraceOfASecretOnTheStackOrTheHeap) {
    ASSERT_TRUE(has_openssls_heap);
    const Sets sets = checked_sets(family, true);
    ASSERT_FALSE(sets.empty());
    for (const BackEnd back_end : available_back_ends()) {
        make_default(back_end);
        for (const ParameterSet& set : sets) {
            const Signer signer{set};
            for (const auto& [name, traces] : traces_of(signer)) {
                EXPECT_TRUE(traces.stack + traces.heap == 0)
                    << trace_of(signer) << ", " << name << ": " << traces;
            }
        }
    }
}

NTRU_WALK_THE_CATALOGUE(Wiping, EveryFastKem);
NTRU_WALK_THE_CATALOGUE(Wiping, EveryFastSigner);

// Much that is public differs between two encrypted files, so this looks for the secrets by value.
TEST(Wiping, LeavesNeitherTheKeysNorTheContentOfAnEncryptedFile) {
    const Kem kem{ParameterSet::named("sntrup761")};
    Secrets secrets{kem, 1};
    const Bytes content = random_bytes(secrets.random, 1000);
    const std::string plain = fmt::format("{}wiping-{}", ::testing::TempDir(), getpid());
    const std::string sealed = plain + ".enc";
    write_outputs({{plain, {content.begin(), content.end()}}});
    const std::function<void()> encrypt = [&] {
        encrypt_file(kem, secrets.keys.public_key, plain, sealed, Overwrite::yes);
    };
    const std::function<void()> decrypt = [&] {
        decrypt_file(kem, secrets.keys.secret_key, sealed, plain, Overwrite::yes);
    };
    encrypt();
    decrypt();
    const std::array memories{memory_after(encrypt), memory_after(decrypt)};

    // As docs/encryption.md lays it out.
    const std::size_t sent_size = kem.set().sizes().ciphertext;
    const SecretBytes header = read_start(sealed, 11 + kem.set().to_string().size() + sent_size);
    const Ciphertext sent{kem.set(), ByteView{header}.last(sent_size)};
    const SharedSecret secret = kem.decapsulate(secrets.keys.secret_key, sent);
    Bytes key(32);
    shake256(key, {header, secret.bytes()});
    for (const Bytes& left : memories) {
        const auto holds = [&](ByteView bytes) {
            return memmem(left.data(), left.size(), bytes.data(), 8) != nullptr;
        };
        EXPECT_TRUE(holds(sent.bytes()));  // It is public and stays, so the search can succeed.
        EXPECT_FALSE(holds(secret.bytes()));
        EXPECT_FALSE(holds(key));
        EXPECT_FALSE(holds(content));
        EXPECT_FALSE(holds(ByteView{content}.last(8)));
    }
    std::remove(plain.c_str());
    std::remove(sealed.c_str());
}

TEST(Wiping, WouldSeeAPlantedCopyOnEither) {
    const Kem kem{ParameterSet::named("sntrup761")};
    const Traces traces = traces_of(kem, [](const Kem& /*kem*/, Secrets& s) {
        const ByteView key = s.keys.secret_key.bytes().first(32);
        const Bytes on_heap(key.begin(), key.end());
        std::array<volatile std::uint8_t, 1024> on_stack;
        std::copy(on_heap.begin(), on_heap.end(), on_stack.begin());
    });
    EXPECT_GT(traces.stack, 24U);
    EXPECT_GT(traces.heap, 24U);
}

}  // namespace
}  // namespace ntru::testing
