// Signatures. The built-in scheme is Falcon as in round 3, which is not FN-DSA.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "ntru/kem.hpp"

namespace ntru {

/// Verification accepts both. A scheme whose signatures have one length ignores the choice.
enum class SignatureForm {
    compressed,  ///< Of varying length, up to `Sizes::longest_signature`.
    padded,      ///< With zeros up to `Sizes::signature`.
};

/// What NIST's `sm` layout holds.
struct SignedMessage {
    Signature signature;
    Bytes message;
};

class SignatureScheme;
class PreparedSigningKey;
class PreparedVerifyingKey;
class SigningStream;
class VerifyingStream;

/// A signature scheme. Immutable, cheap to copy and safe to share between threads. Every call
/// throws `Error` if a key is malformed, or a key or signature belongs to another set. Calls
/// without a `RandomSource` use the operating system's.
class Signer {
public:
    /// Throws unless the set `signs()` and the engine can run it.
    explicit Signer(const ParameterSet& set, Engine engine = Engine::fast);

    /// The fast engine, on one back end. Throws unless that is available.
    Signer(const ParameterSet& set, BackEnd back_end);

    /// A scheme of your own, as for a `Kem`. Its sizes need `signature` and `longest_signature`.
    Signer(std::string_view identity, const Sizes& sizes,
           std::shared_ptr<const SignatureScheme> scheme);

    const ParameterSet& set() const { return set_; }

    /// The engine that runs: never `automatic`.
    Engine engine() const { return engine_; }

    /// The fast engine's back end, such as "avx2". Empty on other engines.
    std::string_view isa() const { return isa_; }

    /// NOT in constant time, on any engine. It needs NTL, so in ntru::kem it throws.
    KeyPair generate_keys() const;
    KeyPair generate_keys(RandomSource& random) const;

    Signature sign(const SecretKey& key, ByteView message,
                   SignatureForm form = SignatureForm::compressed) const;
    Signature sign(const SecretKey& key, ByteView message, RandomSource& random,
                   SignatureForm form = SignatureForm::compressed) const;

    /// A wrong or malformed signature is no error: it gives false.
    [[nodiscard]] bool verify(const PublicKey& key, ByteView message,
                              const Signature& signature) const;

    /// Does a key's share of the work once, for many operations with the same results. A prepared
    /// key also takes messages in pieces.
    PreparedSigningKey prepare(const SecretKey& key) const;
    PreparedVerifyingKey prepare(const PublicKey& key) const;

    /// The public key, where the secret key determines it.
    std::optional<PublicKey> public_key_of(const SecretKey& key) const;

    /// Whether the key is well formed, and its parts match.
    bool is_consistent(const SecretKey& key) const;
    bool is_consistent(const PublicKey& key) const;

    /// Why no key accepts these bytes as a signature, or nothing if one might. It names the form
    /// that they seem to have.
    std::optional<std::string> why_malformed(ByteView signature) const;

    /// The same signature in a form. Throws if it is malformed, or too long to be padded.
    Signature in_form(const Signature& signature, SignatureForm form) const;

    /// To and from the `sm` of NIST's API and known-answer files. Both throw if their input is
    /// malformed. Neither verifies.
    Bytes join_signed_message(const Signature& signature, ByteView message) const;
    SignedMessage split_signed_message(ByteView signed_message) const;

    // Moving copies, so there is no empty state.
    Signer(const Signer&) = default;
    Signer& operator=(const Signer&) = default;

private:
    Signer(const ParameterSet& set, Engine engine, std::optional<BackEnd> back_end);

    ParameterSet set_;
    std::shared_ptr<const SignatureScheme> scheme_;
    Engine engine_;
    std::string_view isa_;
};

/// From `Signer::prepare`. It is cheap to copy and safe to share, and may outlive its Signer.
class PreparedSigningKey {
public:
    Signature sign(ByteView message, SignatureForm form = SignatureForm::compressed) const;
    Signature sign(ByteView message, RandomSource& random,
                   SignatureForm form = SignatureForm::compressed) const;

    /// Begins one signature, and draws all its randomness now.
    SigningStream start(SignatureForm form = SignatureForm::compressed) const;
    SigningStream start(RandomSource& random, SignatureForm form = SignatureForm::compressed) const;

    PreparedSigningKey(const PreparedSigningKey&) = default;
    PreparedSigningKey& operator=(const PreparedSigningKey&) = default;

private:
    friend class Signer;
    struct State;
    explicit PreparedSigningKey(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

/// The same for a public key.
class PreparedVerifyingKey {
public:
    [[nodiscard]] bool verify(ByteView message, const Signature& signature) const;

    /// Begins to check one signature.
    VerifyingStream start(const Signature& signature) const;

    PreparedVerifyingKey(const PreparedVerifyingKey&) = default;
    PreparedVerifyingKey& operator=(const PreparedVerifyingKey&) = default;

private:
    friend class Signer;
    struct State;
    explicit PreparedVerifyingKey(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

/// Signs a message of any size in constant memory. It keeps its key alive, and belongs to one
/// thread at a time. Once it is finished or moved from, its calls throw.
///
/// Two signatures from one nonce would betray the key. So it cannot be copied, and must not be
/// finished on both sides of a `fork`.
class SigningStream {
public:
    void update(ByteView piece);
    Signature finish();

    SigningStream(SigningStream&& other) noexcept;
    SigningStream& operator=(SigningStream&& other) noexcept;
    ~SigningStream();

private:
    friend class PreparedSigningKey;
    struct State;
    explicit SigningStream(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// The same for verifying.
class VerifyingStream {
public:
    void update(ByteView piece);
    [[nodiscard]] bool finish();

    VerifyingStream(VerifyingStream&& other) noexcept;
    VerifyingStream& operator=(VerifyingStream&& other) noexcept;
    ~VerifyingStream();

private:
    friend class PreparedVerifyingKey;
    struct State;
    explicit VerifyingStream(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace ntru
