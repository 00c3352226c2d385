// The constructor that picks an engine is in catalogue/, which knows the families.
#include "ntru/kem.hpp"

#include <array>
#include <utility>

#include "params/set_data.hpp"
#include "scheme/contents.hpp"
#include "scheme/degenerate.hpp"

namespace ntru {

/// Lets a scheme write a result in place, before anybody else can see it.
struct EncodedAccess {
    template <typename Result>
    static Result blank(const ParameterSet& set) {
        return Result{set};
    }
    template <Content content>
    static MutableByteView buffer(Encoded<content>& result) {
        return {result.bytes_.get(), result.size_};
    }
};

namespace {

using Access = EncodedAccess;

KeyPair blank_keys(const ParameterSet& set) {
    return {Access::blank<PublicKey>(set), Access::blank<SecretKey>(set)};
}

Encapsulation blank_encapsulation(const ParameterSet& set) {
    return {Access::blank<Ciphertext>(set), Access::blank<SharedSecret>(set)};
}

void require_room(const Kem& kem, std::size_t message_size) {
    const std::size_t most = kem.max_message_size();
    if (most > 0 && message_size <= most) return;
    throw Error(
        ErrorCode::message_too_long,
        mention(kem.set()) +
            (most == 0 ? " has no short messages\n  choose a set that has, such as one of ntru-ees"
                       : " takes messages of at most " + std::to_string(most) + " bytes"));
}

Sizes sizes_of(const Scheme* scheme) {
    if (scheme == nullptr) throw Error("a Kem needs a scheme, not a null pointer");
    return scheme->sizes();
}

// A random source can fail after a secret has been written.
template <typename Work>
void wiping_on_error(MutableByteView secret, Work work) try {
    work();
} catch (...) {
    wipe(secret.data(), secret.size());
    throw;
}

// It has no state, so all threads may share it.
RandomSource& system_random() {
    static SystemRandom source;
    return source;
}

}  // namespace

std::string_view name_of(Engine engine) {
    constexpr std::array<std::string_view, 4> names{"fast", "ntl", "auto", "custom"};
    return names.at(static_cast<std::size_t>(engine));
}

Kem::Kem(std::string_view identity, std::shared_ptr<const Scheme> scheme)
    : set_(custom_set(identity, sizes_of(scheme.get()))),
      scheme_(std::move(scheme)),
      engine_(Engine::custom) {}

KeyPair Kem::generate_keys() const { return generate_keys(system_random()); }

KeyPair Kem::generate_keys(RandomSource& random) const {
    KeyPair keys = blank_keys(set_);
    scheme_->generate_keys(Access::buffer(keys.public_key), Access::buffer(keys.secret_key),
                           random);
    return keys;
}

std::vector<KeyPair> Kem::generate_key_batch(std::size_t count) const {
    return generate_key_batch(count, system_random());
}

std::vector<KeyPair> Kem::generate_key_batch(std::size_t count, RandomSource& random) const {
    std::vector<KeyPair> batch;
    std::vector<Scheme::KeyPairBuffers> buffers;
    batch.reserve(count);
    buffers.reserve(count);
    while (batch.size() < count) {
        KeyPair& keys = batch.emplace_back(blank_keys(set_));
        buffers.push_back({Access::buffer(keys.public_key), Access::buffer(keys.secret_key)});
    }
    if (count > 0) scheme_->generate_key_batch(buffers, random);
    return batch;
}

Encapsulation Kem::encapsulate(const PublicKey& key) const {
    return encapsulate(key, system_random());
}

Encapsulation Kem::encapsulate(const PublicKey& key, RandomSource& random) const {
    Encapsulation result = blank_encapsulation(set_);
    scheme_->encapsulate(Access::buffer(result.ciphertext), Access::buffer(result.secret),
                         bytes_for(set_, key), random);
    return result;
}

SharedSecret Kem::decapsulate(const SecretKey& key, const Ciphertext& ciphertext) const {
    auto secret = Access::blank<SharedSecret>(set_);
    scheme_->decapsulate(Access::buffer(secret), bytes_for(set_, ciphertext), bytes_for(set_, key));
    return secret;
}

void Kem::generate_keys_into(MutableByteView public_key, MutableByteView secret_key,
                             RandomSource& random) const {
    require_length(public_key.size(), Content::public_key, set_);
    require_length(secret_key.size(), Content::secret_key, set_);
    wiping_on_error(secret_key, [&] { scheme_->generate_keys(public_key, secret_key, random); });
}

void Kem::encapsulate_into(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                           RandomSource& random) const {
    require_length(public_key.size(), Content::public_key, set_);
    require_length(ciphertext.size(), Content::ciphertext, set_);
    require_length(secret.size(), Content::shared_secret, set_);
    wiping_on_error(secret, [&] { scheme_->encapsulate(ciphertext, secret, public_key, random); });
}

void Kem::decapsulate_into(MutableByteView secret, ByteView ciphertext, ByteView secret_key) const {
    require_length(secret_key.size(), Content::secret_key, set_);
    require_length(ciphertext.size(), Content::ciphertext, set_);
    require_length(secret.size(), Content::shared_secret, set_);
    wiping_on_error(secret, [&] { scheme_->decapsulate(secret, ciphertext, secret_key); });
}

std::size_t Kem::max_message_size() const { return scheme_->max_message_size(); }

Ciphertext Kem::encrypt_message(const PublicKey& key, ByteView message) const {
    return encrypt_message(key, message, system_random());
}

Ciphertext Kem::encrypt_message(const PublicKey& key, ByteView message,
                                RandomSource& random) const {
    require_room(*this, message.size());
    auto ciphertext = Access::blank<Ciphertext>(set_);
    scheme_->encrypt_message(Access::buffer(ciphertext), message, bytes_for(set_, key), random);
    return ciphertext;
}

std::optional<SecretBytes> Kem::decrypt_message(const SecretKey& key,
                                                const Ciphertext& ciphertext) const {
    require_room(*this, 0);
    return scheme_->decrypt_message(bytes_for(set_, ciphertext), bytes_for(set_, key));
}

std::optional<PublicKey> Kem::public_key_of(const SecretKey& key) const {
    const std::optional<Bytes> bytes = scheme_->public_key_of(bytes_for(set_, key));
    if (!bytes) return std::nullopt;
    return PublicKey{set_, *bytes};
}

bool Kem::is_consistent(const SecretKey& key) const {
    return scheme_->is_consistent(bytes_for(set_, key));
}

std::optional<std::string> Kem::why_unsound(const PublicKey& key) const {
    if (auto flaw = scheme_->why_unsound(bytes_for(set_, key))) return flaw;
    return why_degenerate(key);
}

// The operation may point into the scheme, which the Kem keeps alive.
struct PreparedPublicKey::State {
    Kem kem;
    Scheme::Encapsulator encapsulate;
};

struct PreparedSecretKey::State {
    Kem kem;
    Scheme::Decapsulator decapsulate;
};

PreparedPublicKey Kem::prepare(const PublicKey& key) const {
    PreparedPublicKey::State state{*this, scheme_->prepare_public_key(bytes_for(set_, key))};
    return PreparedPublicKey{std::make_shared<PreparedPublicKey::State>(std::move(state))};
}

PreparedSecretKey Kem::prepare(const SecretKey& key) const {
    PreparedSecretKey::State state{*this, scheme_->prepare_secret_key(bytes_for(set_, key))};
    return PreparedSecretKey{std::make_shared<PreparedSecretKey::State>(std::move(state))};
}

PreparedPublicKey::PreparedPublicKey(std::shared_ptr<const State> state)
    : state_(std::move(state)) {}

Encapsulation PreparedPublicKey::encapsulate() const { return encapsulate(system_random()); }

Encapsulation PreparedPublicKey::encapsulate(RandomSource& random) const {
    Encapsulation result = blank_encapsulation(state_->kem.set());
    state_->encapsulate(Access::buffer(result.ciphertext), Access::buffer(result.secret), random);
    return result;
}

PreparedSecretKey::PreparedSecretKey(std::shared_ptr<const State> state)
    : state_(std::move(state)) {}

SharedSecret PreparedSecretKey::decapsulate(const Ciphertext& ciphertext) const {
    const ParameterSet& set = state_->kem.set();
    auto secret = Access::blank<SharedSecret>(set);
    state_->decapsulate(Access::buffer(secret), bytes_for(set, ciphertext));
    return secret;
}

}  // namespace ntru
