#include "ntru/scheme.hpp"

#include "ntru/error.hpp"

namespace ntru {

std::optional<Bytes> Scheme::public_key_of(ByteView /*secret_key*/) const { return std::nullopt; }

bool Scheme::is_consistent(ByteView /*secret_key*/) const { return true; }

std::optional<std::string> Scheme::why_unsound(ByteView /*public_key*/) const {
    return std::nullopt;
}

std::size_t Scheme::max_message_size() const { return 0; }

void Scheme::encrypt_message(MutableByteView /*ciphertext*/, ByteView /*message*/,
                             ByteView /*public_key*/, RandomSource& /*random*/) const {
    throw Error("this scheme has a max_message_size, so it must override encrypt_message");
}

std::optional<SecretBytes> Scheme::decrypt_message(ByteView /*ciphertext*/,
                                                   ByteView /*secret_key*/) const {
    throw Error("this scheme has a max_message_size, so it must override decrypt_message");
}

void Scheme::generate_key_batch(std::span<const KeyPairBuffers> keys, RandomSource& random) const {
    for (const auto& [public_key, secret_key] : keys) generate_keys(public_key, secret_key, random);
}

Scheme::Encapsulator Scheme::prepare_public_key(ByteView public_key) const {
    return [this, key = Bytes(public_key.begin(), public_key.end())](
               MutableByteView ciphertext, MutableByteView secret, RandomSource& random) {
        encapsulate(ciphertext, secret, key, random);
    };
}

Scheme::Decapsulator Scheme::prepare_secret_key(ByteView secret_key) const {
    return
        [this, key = SecretBytes(secret_key.begin(), secret_key.end())](
            MutableByteView secret, ByteView ciphertext) { decapsulate(secret, ciphertext, key); };
}

}  // namespace ntru
