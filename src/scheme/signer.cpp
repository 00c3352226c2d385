// The constructor that picks an engine is in catalogue/, which knows the families.
#include "ntru/signer.hpp"

#include <utility>

#include "core/rounding.hpp"
#include "ntru/signature_scheme.hpp"
#include "params/set_data.hpp"
#include "scheme/contents.hpp"

namespace ntru {
namespace {

template <typename Loaded, Content content>
Loaded or_refuse(Loaded loaded, const Encoded<content>& key) {
    if (loaded != nullptr) return loaded;
    throw Error("this is not a sound " + std::string(name_of(content)) + " of " +
                mention(key.set()) + "\n  it is damaged or of another scheme: get a fresh copy");
}

auto load_secret_key(const SignatureScheme& scheme, ByteView key) {
    const RoundingToNearest rounding;
    return scheme.load_secret_key(key);
}

Bytes finish_signing(SignatureScheme::Signing& operation) {
    const RoundingToNearest rounding;
    return operation.finish();
}

ByteView well_formed(const Signer& signer, const Signature& signature) {
    const ByteView bytes = bytes_for(signer.set(), signature);
    if (const auto fault = signer.why_malformed(bytes)) {
        throw Error("the signature is malformed: " + *fault);
    }
    return bytes;
}

template <typename State>
std::unique_ptr<State>& unfinished(std::unique_ptr<State>& state) {
    if (state != nullptr) return state;
    throw Error("this stream is finished, or was moved from\n  start one for each message");
}

}  // namespace

std::optional<Bytes> SignatureScheme::public_key_of(ByteView /*secret_key*/) const {
    return std::nullopt;
}

std::optional<std::string> SignatureScheme::why_malformed(ByteView signature,
                                                          const Sizes& sizes) const {
    if (signature.size() == sizes.signature) return std::nullopt;
    return "it has " + std::to_string(signature.size()) + " bytes, not " +
           std::to_string(sizes.signature) + "\n  check that it is whole, and made for this set";
}

Bytes SignatureScheme::in_form(ByteView signature, SignatureForm /*form*/) const {
    return {signature.begin(), signature.end()};
}

Bytes SignatureScheme::join(ByteView signature, ByteView message) const {
    Bytes joined(signature.begin(), signature.end());
    joined.insert(joined.end(), message.begin(), message.end());
    return joined;
}

std::optional<SignatureScheme::Parts> SignatureScheme::split(ByteView signed_message,
                                                             const Sizes& sizes) const {
    if (signed_message.size() < sizes.signature) return std::nullopt;
    const ByteView signature = signed_message.first(sizes.signature);
    return Parts{{signature.begin(), signature.end()}, signed_message.subspan(sizes.signature)};
}

Signer::Signer(std::string_view identity, const Sizes& sizes,
               std::shared_ptr<const SignatureScheme> scheme)
    : set_(custom_set(identity, sizes)), scheme_(std::move(scheme)), engine_(Engine::custom) {
    if (scheme_ == nullptr) throw Error("a Signer needs a scheme, not a null pointer");
    if (sizes.signature == 0 || sizes.longest_signature < sizes.signature) {
        throw Error(
            "these are not the sizes of a signature scheme\n  give a signature of 1 byte or more, "
            "and a longest_signature that is no shorter");
    }
}

KeyPair Signer::generate_keys() const {
    SystemRandom random;
    return generate_keys(random);
}

KeyPair Signer::generate_keys(RandomSource& random) const {
    Bytes public_key(set_.sizes().public_key);
    SecretBytes secret_key(set_.sizes().secret_key);
    const RoundingToNearest rounding;
    scheme_->generate_keys(public_key, secret_key, random);
    return {{set_, public_key}, {set_, secret_key}};
}

Signature Signer::sign(const SecretKey& key, ByteView message, SignatureForm form) const {
    return prepare(key).sign(message, form);
}

Signature Signer::sign(const SecretKey& key, ByteView message, RandomSource& random,
                       SignatureForm form) const {
    return prepare(key).sign(message, random, form);
}

bool Signer::verify(const PublicKey& key, ByteView message, const Signature& signature) const {
    return prepare(key).verify(message, signature);
}

std::optional<PublicKey> Signer::public_key_of(const SecretKey& key) const {
    or_refuse(load_secret_key(*scheme_, bytes_for(set_, key)), key);
    const std::optional<Bytes> bytes = scheme_->public_key_of(key.bytes());
    if (!bytes) return std::nullopt;
    return PublicKey{set_, *bytes};
}

bool Signer::is_consistent(const SecretKey& key) const {
    return load_secret_key(*scheme_, bytes_for(set_, key)) != nullptr;
}

bool Signer::is_consistent(const PublicKey& key) const {
    return scheme_->load_public_key(bytes_for(set_, key)) != nullptr;
}

std::optional<std::string> Signer::why_malformed(ByteView signature) const {
    return scheme_->why_malformed(signature, set_.sizes());
}

Signature Signer::in_form(const Signature& signature, SignatureForm form) const {
    return {set_, scheme_->in_form(well_formed(*this, signature), form)};
}

Bytes Signer::join_signed_message(const Signature& signature, ByteView message) const {
    return scheme_->join(well_formed(*this, signature), message);
}

SignedMessage Signer::split_signed_message(ByteView signed_message) const {
    const auto parts = scheme_->split(signed_message, set_.sizes());
    if (parts && !why_malformed(parts->signature)) {
        return {{set_, parts->signature}, {parts->message.begin(), parts->message.end()}};
    }
    throw Error("it is not a signed message of " + mention(set_) + " in NIST's layout\n  " +
                (why_malformed(signed_message)
                     ? "check that it is whole, and was made for this set"
                     : "it is a detached signature: verify it as one, beside its message"));
}

// Members die last first, so each object dies before the one that it came from.

struct PreparedSigningKey::State {
    Signer signer;
    std::shared_ptr<const SignatureScheme::SigningKey> key;
};

struct PreparedVerifyingKey::State {
    Signer signer;
    std::shared_ptr<const SignatureScheme::VerifyingKey> key;
};

struct SigningStream::State {
    PreparedSigningKey key;
    ParameterSet set;
    std::unique_ptr<SignatureScheme::Signing> operation;
};

struct VerifyingStream::State {
    PreparedVerifyingKey key;
    Signature signature;
    std::unique_ptr<SignatureScheme::Verifying> operation;
};

PreparedSigningKey Signer::prepare(const SecretKey& key) const {
    PreparedSigningKey::State state{
        *this, or_refuse(load_secret_key(*scheme_, bytes_for(set_, key)), key)};
    return PreparedSigningKey{std::make_shared<PreparedSigningKey::State>(std::move(state))};
}

PreparedVerifyingKey Signer::prepare(const PublicKey& key) const {
    PreparedVerifyingKey::State state{
        *this, or_refuse(scheme_->load_public_key(bytes_for(set_, key)), key)};
    return PreparedVerifyingKey{std::make_shared<PreparedVerifyingKey::State>(std::move(state))};
}

PreparedSigningKey::PreparedSigningKey(std::shared_ptr<const State> state)
    : state_(std::move(state)) {}

Signature PreparedSigningKey::sign(ByteView message, SignatureForm form) const {
    SystemRandom random;
    return sign(message, random, form);
}

Signature PreparedSigningKey::sign(ByteView message, RandomSource& random,
                                   SignatureForm form) const {
    const auto operation = state_->key->start(form, random);
    operation->update(message);
    return {state_->signer.set(), finish_signing(*operation)};
}

SigningStream PreparedSigningKey::start(SignatureForm form) const {
    SystemRandom random;
    return start(random, form);
}

SigningStream PreparedSigningKey::start(RandomSource& random, SignatureForm form) const {
    SigningStream::State state{*this, state_->signer.set(), state_->key->start(form, random)};
    return SigningStream{std::make_unique<SigningStream::State>(std::move(state))};
}

PreparedVerifyingKey::PreparedVerifyingKey(std::shared_ptr<const State> state)
    : state_(std::move(state)) {}

bool PreparedVerifyingKey::verify(ByteView message, const Signature& signature) const {
    const auto operation = state_->key->start(bytes_for(state_->signer.set(), signature));
    operation->update(message);
    return operation->finish();
}

VerifyingStream PreparedVerifyingKey::start(const Signature& signature) const {
    // The copy of the signature shares its bytes, and keeps them alive.
    VerifyingStream::State state{*this, signature,
                                 state_->key->start(bytes_for(state_->signer.set(), signature))};
    return VerifyingStream{std::make_unique<VerifyingStream::State>(std::move(state))};
}

SigningStream::SigningStream(std::unique_ptr<State> state) : state_(std::move(state)) {}
SigningStream::SigningStream(SigningStream&& other) noexcept = default;
SigningStream& SigningStream::operator=(SigningStream&& other) noexcept = default;
SigningStream::~SigningStream() = default;

void SigningStream::update(ByteView piece) { unfinished(state_)->operation->update(piece); }

Signature SigningStream::finish() {
    const std::unique_ptr<State> state = std::move(unfinished(state_));
    return {state->set, finish_signing(*state->operation)};
}

VerifyingStream::VerifyingStream(std::unique_ptr<State> state) : state_(std::move(state)) {}
VerifyingStream::VerifyingStream(VerifyingStream&& other) noexcept = default;
VerifyingStream& VerifyingStream::operator=(VerifyingStream&& other) noexcept = default;
VerifyingStream::~VerifyingStream() = default;

void VerifyingStream::update(ByteView piece) { unfinished(state_)->operation->update(piece); }

bool VerifyingStream::finish() {
    const std::unique_ptr<State> state = std::move(unfinished(state_));
    return state->operation->finish();
}

}  // namespace ntru
