// Any Kem behind the C functions that NIST asked of its candidates.
#pragma once

#include <algorithm>
#include <string>

#include "ntru/kem.hpp"

/// NIST's test programs bring this function. Where none is linked, the system's randomness is used.
extern "C" [[gnu::weak]] void randombytes(unsigned char* out, unsigned long long size);

/// Defines `crypto_kem_keypair`, `crypto_kem_enc` and `crypto_kem_dec`. Put it in one source file,
/// outside any namespace. The argument gives a `Kem`, and is evaluated at the first call. Each
/// function returns 0, or -1 on an error.
#define NTRU_DEFINE_NIST_API(...)                                                                  \
    static const ntru::Kem& ntru_nist_kem() {                                                      \
        static const ntru::Kem kem = (__VA_ARGS__);                                                \
        return kem;                                                                                \
    }                                                                                              \
    extern "C" int crypto_kem_keypair(unsigned char* pk, unsigned char* sk) {                      \
        return ntru::nist_detail::keypair(ntru_nist_kem, pk, sk);                                  \
    }                                                                                              \
    extern "C" int crypto_kem_enc(unsigned char* ct, unsigned char* ss, const unsigned char* pk) { \
        return ntru::nist_detail::enc(ntru_nist_kem, ct, ss, pk);                                  \
    }                                                                                              \
    extern "C" int crypto_kem_dec(unsigned char* ss, const unsigned char* ct,                      \
                                  const unsigned char* sk) {                                       \
        return ntru::nist_detail::dec(ntru_nist_kem, ss, ct, sk);                                  \
    }

namespace ntru {

/// The text of the `api.h` that goes with those functions.
inline std::string nist_api_header(const Kem& kem) {
    // Octal escapes keep any name inside its C string.
    std::string name;
    for (const unsigned char c : kem.set().name()) {
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?') {
            name += static_cast<char>(c);
        } else {
            name += '\\';
            for (const int shift : {6, 3, 0}) name += static_cast<char>('0' + (c >> shift & 7));
        }
    }
    const auto bytes = [](const std::string& kind, std::size_t size) {
        return "#define CRYPTO_" + kind + "BYTES " + std::to_string(size) + "\n";
    };
    const Sizes& sizes = kem.set().sizes();
    return "#pragma once\n\n#define CRYPTO_ALGNAME \"" + name + "\"\n" +
           bytes("PUBLICKEY", sizes.public_key) + bytes("SECRETKEY", sizes.secret_key) +
           bytes("CIPHERTEXT", sizes.ciphertext) + bytes("", sizes.shared_secret) + R"(
#ifdef __cplusplus
extern "C" {
#endif
int crypto_kem_keypair(unsigned char* pk, unsigned char* sk);
int crypto_kem_enc(unsigned char* ct, unsigned char* ss, const unsigned char* pk);
int crypto_kem_dec(unsigned char* ss, const unsigned char* ct, const unsigned char* sk);
#ifdef __cplusplus
}
#endif
)";
}

/// For the macro alone.
namespace nist_detail {

class LinkedRandom final : public RandomSource {
    void generate(MutableByteView out) override { randombytes(out.data(), out.size()); }
    void generate_words(MutableByteView out) override {
        for (std::size_t at = 0; at < out.size(); at += 4) generate(out.subspan(at, 4));
    }
};

using KemSource = const Kem& (*)();

/// No exception may cross into C.
template <typename Work>
int status_of(KemSource source, Work work) noexcept try {
    LinkedRandom linked;
    SystemRandom system;
    work(source(), &randombytes != nullptr ? static_cast<RandomSource&>(linked) : system);
    return 0;
} catch (...) {
    return -1;
}

inline int keypair(KemSource source, unsigned char* pk, unsigned char* sk) {
    return status_of(source, [&](const Kem& kem, RandomSource& random) {
        const Sizes& sizes = kem.set().sizes();
        kem.generate_keys_into({pk, sizes.public_key}, {sk, sizes.secret_key}, random);
    });
}

inline int enc(KemSource source, unsigned char* ct, unsigned char* ss, const unsigned char* pk) {
    return status_of(source, [&](const Kem& kem, RandomSource& random) {
        const Sizes& sizes = kem.set().sizes();
        kem.encapsulate_into({ct, sizes.ciphertext}, {ss, sizes.shared_secret},
                             {pk, sizes.public_key}, random);
    });
}

inline int dec(KemSource source, unsigned char* ss, const unsigned char* ct,
               const unsigned char* sk) {
    return status_of(source, [&](const Kem& kem, RandomSource& /*random*/) {
        const Sizes& sizes = kem.set().sizes();
        kem.decapsulate_into({ss, sizes.shared_secret}, {ct, sizes.ciphertext},
                             {sk, sizes.secret_key});
    });
}

}  // namespace nist_detail
}  // namespace ntru
