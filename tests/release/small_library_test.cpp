// ntru::kem alone, behind NIST's functions, as programs written for 0.1.0 use it.
#include <gtest/gtest.h>

#include <ntru/key_files.hpp>
#include <ntru/nist_api.hpp>
#include <ntru/signer.hpp>

#include "stored.hpp"

NTRU_DEFINE_NIST_API(ntru::Kem{ntru::ParameterSet::named("sntrup761")})

namespace {

using namespace ntru;

TEST(ReleaseWithoutNtl, NistsFunctionsExchangeASecret) {
    Bytes pk(1158), sk(1763), ct(1039), sent(32), received(32, 1);
    ASSERT_EQ(crypto_kem_keypair(pk.data(), sk.data()), 0);
    ASSERT_EQ(crypto_kem_enc(ct.data(), sent.data(), pk.data()), 0);
    ASSERT_EQ(crypto_kem_dec(received.data(), ct.data(), sk.data()), 0);
    EXPECT_EQ(received, sent);
    EXPECT_NE(nist_api_header(Kem{ParameterSet::named("sntrup761")})
                  .find("#define CRYPTO_PUBLICKEYBYTES 1158\n"),
              std::string::npos);
}

TEST(ReleaseWithoutNtl, TheStoredFalconKeySigns) {
    const auto key = load<SecretKey>(stored("sign/falcon512.sk"));
    const Signer signer{key.set()};
    const SecretBytes message = stored_bytes("message.txt");
    EXPECT_TRUE(signer.verify(load<PublicKey>(stored("sign/falcon512.pk")), message,
                              signer.sign(key, message)));
}

}  // namespace
