#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <algorithm>
#include <array>

#include "symmetric/hash.hpp"
#include "symmetric/openssl.hpp"
#include "symmetric/running_hash.hpp"

namespace ntru {
namespace {

using Kind = RunningHash::Kind;

const char* name_of(Kind kind) {
    return std::array{"SHA-1", "SHA-256", "SHA-512"}[static_cast<std::size_t>(kind)];
}

const EVP_MD* fetch(Kind kind) {
    const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, name_of(kind), nullptr);
    require_openssl(algorithm != nullptr, name_of(kind));
    return algorithm;
}

/// Fetching takes locks and string lookups, so each is kept. One that throws is tried again.
template <Kind kind>
const EVP_MD* fetched() {
    static const EVP_MD* const algorithm = fetch(kind);
    return algorithm;
}

void hash(Kind kind, MutableByteView out, MessageParts message) {
    RunningHash running{kind};
    for (const ByteView part : message) running.update(part);
    running.finish(out);
}

}  // namespace

RunningHash::RunningHash(Kind kind) : kind_(kind), context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    const EVP_MD* const algorithm = kind == Kind::sha512   ? fetched<Kind::sha512>()
                                    : kind == Kind::sha256 ? fetched<Kind::sha256>()
                                                           : fetched<Kind::sha1>();
    require_openssl(context_ && EVP_DigestInit_ex2(context_.get(), algorithm, nullptr) == 1,
                    name_of(kind));
}

std::size_t RunningHash::size() const { return EVP_MD_CTX_get_size(context_.get()); }

void RunningHash::update(ByteView piece) {
    require_openssl(EVP_DigestUpdate(context_.get(), piece.data(), piece.size()) == 1,
                    name_of(kind_));
}

void RunningHash::finish(MutableByteView out) {
    std::array<std::uint8_t, 64> digest{};
    require_openssl(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr) == 1,
                    name_of(kind_));
    std::copy_n(digest.begin(), out.size(), out.begin());
    wipe(digest.data(), digest.size());
}

void sha1(MutableByteView out, MessageParts message) { hash(Kind::sha1, out, message); }
void sha256(MutableByteView out, MessageParts message) { hash(Kind::sha256, out, message); }
void sha512(MutableByteView out, MessageParts message) { hash(Kind::sha512, out, message); }

void hmac_sha256(MutableByteView out, ByteView key, ByteView message) {
    require_openssl(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), message.data(),
                         message.size(), out.data(), nullptr) != nullptr,
                    "HMAC");
}

}  // namespace ntru
