// Our own ntruhps2048509 and falcon512 behind NIST's API. MOCK_PEER names a fault for it to have.
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "families/falcon/stored_keys.hpp"
#include "ntru/signer.hpp"

extern "C" int randombytes(std::uint8_t* out, unsigned long long size);

namespace {

class HostRandom final : public ntru::RandomSource {
    void generate(ntru::MutableByteView out) override { randombytes(out.data(), out.size()); }
};

const ntru::Kem& mock_kem() {
    static const ntru::Kem kem{ntru::ParameterSet::named("ntruhps2048509")};
    return kem;
}

bool has_fault(std::string_view name) {
    const char* const fault = std::getenv("MOCK_PEER");
    return fault != nullptr && fault == name;
}

template <typename Value>
Value value_at(const std::uint8_t* bytes, std::size_t ntru::Sizes::*size) {
    return {mock_kem().set(), {bytes, mock_kem().set().sizes().*size}};
}

const ntru::Signer& mock_signer() {
    static const ntru::Signer signer{ntru::ParameterSet::named("falcon512")};
    return signer;
}

}  // namespace

extern "C" int crypto_kem_keypair(std::uint8_t* pk, std::uint8_t* sk) {
    if (has_fault("crashes")) std::raise(SIGSEGV);
    HostRandom random;
    const ntru::KeyPair keys =
        has_fault("own-random") ? mock_kem().generate_keys() : mock_kem().generate_keys(random);
    std::ranges::copy(keys.public_key.bytes(), pk);
    std::ranges::copy(keys.secret_key.bytes(), sk);
    return has_fault("refuses") ? -1 : 0;
}

extern "C" int crypto_kem_enc(std::uint8_t* ct, std::uint8_t* ss, const std::uint8_t* pk) {
    HostRandom random;
    const auto key = value_at<ntru::PublicKey>(pk, &ntru::Sizes::public_key);
    for (int i = 1; has_fault("slow") && i < 50; ++i) mock_kem().encapsulate(key, random);
    const ntru::Encapsulation sent = mock_kem().encapsulate(key, random);
    std::ranges::copy(sent.ciphertext.bytes(), ct);
    std::ranges::copy(sent.secret.bytes(), ss);
    if (has_fault("other-secret") || has_fault("sends-other-secret")) ss[0] ^= 1;
    return 0;
}

extern "C" int crypto_kem_dec(std::uint8_t* ss, const std::uint8_t* ct, const std::uint8_t* sk) {
    const auto secret =
        mock_kem().decapsulate(value_at<ntru::SecretKey>(sk, &ntru::Sizes::secret_key),
                               value_at<ntru::Ciphertext>(ct, &ntru::Sizes::ciphertext));
    std::ranges::copy(secret.bytes(), ss);
    if (has_fault("other-secret")) ss[0] ^= 1;
    if (has_fault("rejects-otherwise")) {
        // The secret key ends in the key of implicit rejection, which valid ciphertexts never use.
        ntru::Bytes other(sk, sk + mock_kem().set().sizes().secret_key);
        other.back() ^= 1;
        const auto ciphertext = value_at<ntru::Ciphertext>(ct, &ntru::Sizes::ciphertext);
        std::ranges::copy(mock_kem().decapsulate({mock_kem().set(), other}, ciphertext).bytes(),
                          ss);
    }
    return 0;
}

extern "C" int crypto_sign_keypair(std::uint8_t* pk, std::uint8_t* sk) {
    static const ntru::SecretKey key = ntru::testing::falcon_key(512);
    std::ranges::copy(mock_signer().public_key_of(key).value().bytes(), pk);
    std::ranges::copy(key.bytes(), sk);
    return 0;
}

extern "C" int crypto_sign_signature(std::uint8_t* sig, std::size_t* size, const std::uint8_t* m,
                                     std::size_t m_size, const std::uint8_t* sk) {
    const ntru::ParameterSet& set = mock_signer().set();
    HostRandom random;
    const ntru::Signature signature =
        mock_signer().sign({set, {sk, set.sizes().secret_key}}, {m, m_size}, random);
    std::ranges::copy(signature.bytes(), sig);
    *size = signature.bytes().size() - (has_fault("truncates") ? 1 : 0);
    return 0;
}

extern "C" int crypto_sign_verify(const std::uint8_t* sig, std::size_t size, const std::uint8_t* m,
                                  std::size_t m_size, const std::uint8_t* pk) {
    const ntru::ParameterSet& set = mock_signer().set();
    const bool holds =
        mock_signer().verify({set, {pk, set.sizes().public_key}}, {m, m_size}, {set, {sig, size}});
    return holds || has_fault("accepts-all") ? 0 : -1;
}
