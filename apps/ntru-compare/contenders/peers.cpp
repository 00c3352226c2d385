// Shared libraries with NIST's API for a KEM, or PQClean's for signatures, as contenders.
#include "ntru-compare/contenders/contender.hpp"
#include "ntru-compare/contenders/peer_library.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

class NistScheme final : public Scheme {
public:
    NistScheme(const std::string& path, const ParameterSet& set)
        : library(path, set, {"crypto_kem_keypair", "crypto_kem_enc", "crypto_kem_dec"}),
          sizes_(set.sizes()) {}

    Sizes sizes() const override { return sizes_; }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        library.require(keypair,
                        library.call_with(random, keypair, public_key.data(), secret_key.data()));
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        library.require(enc, library.call_with(random, enc, ciphertext.data(), secret.data(),
                                               public_key.data()));
    }

    // Some libraries return an error for a rejected ciphertext. The secret is what counts.
    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        library.call(dec, secret.data(), ciphertext.data(), secret_key.data());
    }

    const PeerLibrary library;

private:
    enum Function : std::size_t { keypair, enc, dec };
    Sizes sizes_;
};

class PqcleanSigner final : public SigningScheme {
public:
    PqcleanSigner(const std::string& path, const ParameterSet& set)
        : library(path, set,
                  {"crypto_sign_keypair", "crypto_sign_signature", "crypto_sign_verify"}),
          sizes_(set.sizes()) {}

    Sizes sizes() const override { return sizes_; }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        library.require(keypair,
                        library.call_with(random, keypair, public_key.data(), secret_key.data()));
    }

    Bytes sign(ByteView secret_key, ByteView message, SignatureForm /*form*/,
               RandomSource& random) const override {
        Bytes out(sizes_.longest_signature);
        out.resize(std::min(sign_into(out, secret_key, message, random), out.size()));
        return out;
    }

    /// Returns the length, or 0 after a failure.
    std::size_t sign_into(MutableByteView out, ByteView secret_key, ByteView message,
                          RandomSource& random) const {
        std::size_t size = 0;
        const int status = library.call_with(random, signature, out.data(), &size, message.data(),
                                             message.size(), secret_key.data());
        return status == 0 ? size : 0;
    }

    bool verify(ByteView public_key, ByteView message, ByteView bytes) const override {
        return library.call(verification, bytes.data(), bytes.size(), message.data(),
                            message.size(), public_key.data()) == 0;
    }

    const PeerLibrary library;

private:
    enum Function : std::size_t { keypair, signature, verification };
    Sizes sizes_;
};

Contender described(const std::string& path, const PeerLibrary& library) {
    const auto* description = static_cast<const char*>(library.symbol("ntru_peer_description"));
    return {.name = peer_name(path),
            .description = printable(description != nullptr ? description : path),
            .speed_only = library.symbol("ntru_peer_speed_only") != nullptr,
            .own_rejection = library.symbol("ntru_peer_own_rejection") != nullptr,
            .padded_only = library.symbol("ntru_peer_padded_only") != nullptr};
}

Contender load_kem(const std::string& path, const ParameterSet& set) {
    const Sizes& sizes = set.sizes();
    try_in_child(path, set,
                 {{"public key", sizes.public_key},
                  {"secret key", sizes.secret_key},
                  {"ciphertext", sizes.ciphertext},
                  {"shared secret", sizes.shared_secret}},
                 [&](std::vector<Bytes>& out, RandomSource& random) {
                     const NistScheme scheme{path, set};
                     scheme.generate_keys(out[0], out[1], random);
                     scheme.encapsulate(out[2], out[3], out[0], random);
                     scheme.decapsulate(out[3], out[2], out[1]);
                 });
    const auto scheme = std::make_shared<NistScheme>(path, set);
    Contender peer = described(path, scheme->library);
    peer.scheme = scheme;
    const auto* settings = static_cast<const char*>(scheme->library.symbol("ntru_peer_settings"));
    if (settings != nullptr && !set.to_string().ends_with(settings)) {
        const ParameterSet version = ParameterSet::parse(set.to_string() + " " + settings);
        if (version.sizes() != sizes) {
            throw Error(printable(path) + ": its ntru_peer_settings change the set's sizes\n" +
                        "  race it with -p \"" + version.to_string() + "\"");
        }
        peer.counterpart = engines_for(version).front().scheme;
        peer.description += "; checked as " + printable(settings);
    }
    return peer;
}

Contender load_signer(const std::string& path, const ParameterSet& set) {
    const Sizes& sizes = set.sizes();
    try_in_child(path, set,
                 {{"public key", sizes.public_key},
                  {"secret key", sizes.secret_key},
                  {"signature", sizes.longest_signature, true}},
                 [&](std::vector<Bytes>& out, RandomSource& random) {
                     const PqcleanSigner signer{path, set};
                     const Bytes message(32);
                     signer.generate_keys(out[0], out[1], random);
                     const std::size_t size = signer.sign_into(out[2], out[1], message, random);
                     signer.verify(out[0], message,
                                   ByteView{out[2]}.first(std::min(size, out[2].size())));
                 });
    const auto signer = std::make_shared<PqcleanSigner>(path, set);
    Contender peer = described(path, signer->library);
    peer.signer = signer;
    return peer;
}

}  // namespace

Contender load_peer(const std::string& path, const ParameterSet& set) {
    return set.signs() ? load_signer(path, set) : load_kem(path, set);
}

}  // namespace ntru::app
