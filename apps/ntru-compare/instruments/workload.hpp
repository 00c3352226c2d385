// The operations that are timed, ready to be called over and over.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "ntru-compare/contenders/contender.hpp"

namespace ntru::app {

inline constexpr std::size_t batch_size = 32;

/// What every contender does. An exchange is keygen, encaps and decaps in turn.
std::vector<std::string_view> plain_operations(bool signing);

/// What only our engines do, with the plain operation that each replaces.
struct Shortcut {
    std::string_view name;
    std::string_view plain;
    std::size_t count;  // How many of those one call stands for.
};
std::vector<Shortcut> shortcuts(bool signing);

/// All the bytes of one exchange.
struct Transcript {
    explicit Transcript(const Sizes& sizes);

    void generate_keys(const Scheme& scheme, RandomSource& random);
    void encapsulate(const Scheme& scheme, RandomSource& random);
    void decapsulate(const Scheme& scheme);
    void exchange(const Scheme& scheme, RandomSource& random);

    Bytes public_key, secret_key, ciphertext, sent, received;
};

/// A contender with a few keys, and ciphertexts or signatures, of its own making. Operations take
/// them in turn, so that the branch predictor cannot learn one input.
class Workload {
public:
    Workload(const Contender& contender, RandomSource& random);

    /// Whether those exchanges agreed, or those signatures hold.
    bool is_sound() const;

    /// A plain operation or a shortcut. It is valid while this and `random` live. Each has outputs
    /// of its own, so two can run in two threads.
    std::function<void()> operation(std::string_view name, RandomSource& random) const;

private:
    struct Signed {
        Bytes public_key, secret_key, message, signature;
    };
    std::function<void()> signing_operation(std::string_view name, RandomSource& random) const;

    std::shared_ptr<const Scheme> scheme_;
    std::vector<Transcript> inputs_;
    std::shared_ptr<const SigningScheme> signer_;
    std::vector<Signed> signed_;
};

}  // namespace ntru::app
