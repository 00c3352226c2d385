// Runs every path that handles a secret, for constant_time.py.
//   secret_paths isas|families
//   secret_paths taint|divisions quick|all [branch|index|division]
// The last word plants a leak, to show that it would be caught.
#include <fmt/format.h>
#include <valgrind/memcheck.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <iterator>

#include "divisions.hpp"
#include "ntru/back_end.hpp"
#include "ntru/key_files.hpp"
#include "ntru/signer.hpp"
#include "support/engines.hpp"
#include "support/seeded.hpp"
#include "support/sets.hpp"

namespace ntru::testing {
namespace {

// Memcheck reports any branch or address that depends on undefined bytes.
void taint(ByteView bytes) { VALGRIND_MAKE_MEM_UNDEFINED(bytes.data(), bytes.size()); }

void require(bool holds, const char* claim) {
    if (!holds) throw Error(fmt::format("it is not true that {}", claim));
}

void require_tainted(ByteView bytes) {
    Bytes undefined_bits(bytes.size());
    if (VALGRIND_GET_VBITS(bytes.data(), undefined_bits.data(), bytes.size()) == 0) return;
    require(std::ranges::count(undefined_bits, 0) == 0, "the taint reaches the result");
}

class TaintedRandom final : public RandomSource {
public:
    explicit TaintedRandom(std::uint64_t seed) : source_(seeded(seed)) {}

private:
    void generate(MutableByteView out) override {
        source_.draw(out);
        taint(out);
    }
    SeededRandom source_;
};

void plant(std::string_view leak, std::uint8_t secret) {
    static volatile std::uint32_t table[256] = {7};
    if (leak == "branch" && secret < 128) table[1] = 1;
    if (leak == "index") table[1] = table[secret];
    if (leak == "division") table[1] = secret / table[0];
}

void pass_through_files(const SecretKey& key) {
    for (const Format format : {Format::pem, Format::hex, Format::raw}) {
        const SecretBytes file = output_of(key, "-", format).bytes;
        SecretBytes wide{0xFF, 0xFE};
        for (const std::uint8_t c : file) wide.insert(wide.end(), {c, 0});
        for (const ByteView saved : {ByteView{file}, ByteView{wide}}) {
            if (format == Format::raw && saved.data() == wide.data()) continue;
            taint(saved);
            const KeyFile read = KeyFile::parse(saved, "key", Content::secret_key, key.set());
            require(same_bytes(read.bytes, key.bytes()), "a key survives its file");
        }
    }
}

// Public keys and ciphertexts stay tainted too, which is more than is promised.
void use_secrets(const Kem& kem, std::uint64_t seed, std::string_view leak) {
    TaintedRandom random{seed};
    const auto [public_key, secret_key] = kem.generate_keys(random);
    kem.generate_key_batch(3, random);
    taint(secret_key.bytes());
    kem.public_key_of(secret_key);
    pass_through_files(secret_key);

    const PreparedSecretKey prepared = kem.prepare(secret_key);
    for (const Encapsulation& sent :
         {kem.encapsulate(public_key, random), kem.prepare(public_key).encapsulate(random)}) {
        const SharedSecret secret = kem.decapsulate(secret_key, sent.ciphertext);
        require_tainted(sent.secret.bytes());
        require_tainted(secret.bytes());
        require(secret == sent.secret && prepared.decapsulate(sent.ciphertext) == secret,
                "the secrets agree");
        output_of(secret, "-", Format::hex);
        plant(leak, secret.bytes()[0]);
    }
    if (kem.max_message_size() > 0) {
        const Ciphertext sent = kem.encrypt_message(public_key, random_bytes(random, 20), random);
        require(kem.decrypt_message(secret_key, sent).has_value(), "a message is decrypted");
    }
    const Ciphertext invalid{kem.set(), random_bytes(random, kem.set().sizes().ciphertext)};
    require(kem.decapsulate(secret_key, invalid) == prepared.decapsulate(invalid),
            "the rejections agree");
}

// Key generation is left out: it makes no promise.
void use_signing_secrets(const Signer& signer, const KeyPair& keys, int seed) {
    const auto& [public_key, key] = keys;
    TaintedRandom random{static_cast<std::uint64_t>(seed)};
    taint(key.bytes());
    if (const auto recovered = signer.public_key_of(key)) {
        require_tainted(recovered->bytes().last(4).first(3));
    }
    pass_through_files(key);

    const Bytes message(200, 1);
    for (const Signature& signature :
         {signer.sign(key, message, random),
          signer.prepare(key).sign(message, random, SignatureForm::padded)}) {
        require(signer.verify(public_key, message, signature), "the signature holds");
    }
    Bytes damaged(key.bytes().begin(), key.bytes().end());
    damaged.back() ^= 1;
    require(!signer.is_consistent(SecretKey{key.set(), damaged}), "damage is found");
}

// A division of public values gives the same results whatever the secrets are.
bool divides_secrets(const std::function<void(int seed)>& work) {
    const auto run = [&](int seed) { return divisions_of([&] { work(seed); }); };
    run(1);  // Some constants are computed at their first use.
    const std::set<Division> first = run(1);
    require(!first.empty(), "the breakpoints are reached");
    std::vector<Division> varying;
    for (const int seed : {2, 3}) {
        std::ranges::set_symmetric_difference(first, run(seed), std::back_inserter(varying));
    }
    for (const Division& division : varying) {
        fmt::print(stderr, "the division at {:x} depends on a secret\n", division[0]);
    }
    return !varying.empty();
}

int run(const std::vector<std::string_view>& words) {
    if (words.at(0) == "isas") {
        for (const BackEnd isa : available_back_ends()) fmt::print("{}\n", name_of(isa));
        return 0;
    }
    if (words[0] == "families") {
        for (const Family& family : families()) {
            if (family.fast != nullptr) fmt::print("{}\n", family.definition.name);
        }
        return 0;
    }
    const bool tainting = words[0] == "taint";
    if (tainting) require(RUNNING_ON_VALGRIND != 0, "valgrind is running");
    if (!tainting) watch_divisions(std::cin);
    const std::string_view leak = words.size() > 2 ? words[2] : "";
    // Valgrind gives its own verdict, in the exit code.
    const auto passes = [tainting](const std::function<void(int seed)>& work) {
        if (tainting) work(1);
        return tainting || !divides_secrets(work);
    };
    for (const Family& family : families()) {
        if (family.fast == nullptr) continue;
        for (const ParameterSet& set : checked_sets(family, words.at(1) == "all")) {
            fmt::print("{} on {}\n", set.to_string(), name_of(default_back_end()));
            if (set.signs()) {
                const Signer signer{set};
                const std::array keys{signing_keys(set, 0), signing_keys(set, 1)};
                // Without optimisation, clang would make a division of seed % 2.
                if (!passes([&](int seed) { use_signing_secrets(signer, keys[seed & 1], seed); }))
                    return 1;
                continue;
            }
            const Kem kem{set};
            if (!passes([&](int seed) { use_secrets(kem, seed, leak); })) return 1;
            if (!leak.empty()) return 0;
        }
    }
    return 0;
}

}  // namespace
}  // namespace ntru::testing

int main(int argc, char** argv) try {
    return ntru::testing::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
