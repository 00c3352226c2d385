// A program of its own, since an algorithm that any earlier test had fetched would be kept.
#include <gmock/gmock.h>
#include <openssl/evp.h>

#include "support/errors.hpp"
#include "symmetric/cipher.hpp"
#include "symmetric/hash.hpp"

namespace ntru {
namespace {

TEST(OpenSslFetch, IsTriedAgainAfterAFailure) {
    Bytes out(32);
    const Bytes key(32);
    ASSERT_EQ(EVP_set_default_properties(nullptr, "provider=absent"), 1);
    EXPECT_TRUE(testing::refuses([&] { sha256(out, {}); }, {"SHA-256"}));
    EXPECT_TRUE(testing::refuses([&] { aes256_ctr_stream(out, key); }, {"AES"}));

    ASSERT_EQ(EVP_set_default_properties(nullptr, ""), 1);
    sha256(out, {});
    EXPECT_THAT(Bytes(out.begin(), out.begin() + 4),
                ::testing::ElementsAre(0xe3, 0xb0, 0xc4, 0x42));
    aes256_ctr_stream(out, key);
    EXPECT_THAT(Bytes(out.begin(), out.begin() + 4),
                ::testing::ElementsAre(0xdc, 0x95, 0xc0, 0x78));
}

}  // namespace
}  // namespace ntru
