#include <gtest/gtest.h>

#include <algorithm>

#include "ntru/analysis.hpp"
#include "ntru/signer.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"
#include "support/sets.hpp"
#include "support/sha256.hpp"

namespace ntru::testing {
namespace {

struct Published {
    const char* set;
    std::size_t public_key, message;  // The ciphertext or the signature.
    std::string_view digest;          // Of our own seeded output, which stored keys rely on.
};

std::string digest_of(std::initializer_list<ByteView> parts) {
    std::string all;
    for (const ByteView part : parts) all.append(part.begin(), part.end());
    return sha256_hex(all).substr(0, 12);
}

class HistoricKem : public ::testing::TestWithParam<Published> {};

TEST_P(HistoricKem, HasItsPapersSizesAndAgreesUnlessTamperedWith) {
    const auto set = ParameterSet::named(GetParam().set);
    EXPECT_TRUE(has_label(set, "superseded") && has_label(set, "cpa-only"));
    EXPECT_EQ(set.sizes().public_key, GetParam().public_key);
    EXPECT_EQ(set.sizes().ciphertext, GetParam().message);

    const Kem kem{set, Engine::automatic};
    SeededRandom random = seeded(5);
    const auto [public_key, secret_key] = kem.generate_keys(random);
    const auto [ciphertext, secret] = kem.encapsulate(public_key, random);
    EXPECT_TRUE(kem.decapsulate(secret_key, ciphertext) == secret);
    EXPECT_EQ(digest_of({public_key.bytes(), ciphertext.bytes(), secret.bytes()}),
              GetParam().digest);

    // They have no integrity: a small change can pass, and only a large one must alter the secret.
    Bytes tampered(ciphertext.bytes().begin(), ciphertext.bytes().end());
    std::fill_n(tampered.begin(), 32, 0x55);
    EXPECT_FALSE(kem.decapsulate(secret_key, {set, tampered}) == secret);
    EXPECT_TRUE(kem.is_consistent(secret_key));
    EXPECT_FALSE(kem.is_consistent({set, random_bytes(random, set.sizes().secret_key)}));

    if (const std::size_t size = kem.max_message_size(); size > 0) {
        random = seeded(6);  // LP fails about once in 150, and under this seed does not.
        const Bytes message = random_bytes(random, size);
        const auto received =
            kem.decrypt_message(secret_key, kem.encrypt_message(public_key, message, random));
        EXPECT_TRUE(received && same_bytes(*received, message));
    }
}

// The exchanges' sizes are in Kindberg's table 5.3, but for the binomial ones, whose authors' code
// sends two bits of hint a coefficient. For LP they are n·l and n + l values of ⌈log₂ q⌉ bits.
INSTANTIATE_TEST_SUITE_P(All, HistoricKem,
                         ::testing::ValuesIn(std::vector<Published>{
                             {"bcns15", 4096, 4224, "52e116a775ee"},
                             {"newhope2016", 1824, 2048, "ea682bafe99a"},
                             {"singh512uniform", 960, 1024, "5ec1c0f55e71"},
                             {"singh512gauss", 960, 1024, "cbc8a5ac9247"},
                             {"singh1024uniform", 2048, 2176, "f2dca8cf586c"},
                             {"singh1024gauss", 2048, 2176, "f4524c0010a2"},
                             {"singh512binomial", 896, 1024, "5572efe0bccd"},
                             {"singh1024binomial", 1792, 2048, "9e9a714ae54e"},
                             {"lp192", 36864, 480, "9ffb11d6664e"},
                             {"lp256", 49152, 576, "675881054e34"},
                             {"lp320", 61440, 672, "c30ef8737a36"},
                             {"ringlp256", 416, 832, "cf7209a73b9e"},
                             {"ringlp512", 896, 1792, "b0dd590ee1fd"},
                             {"ulp256", 221184, 2592, "f1eb38629b40"},
                             {"ringulp256", 1728, 3456, "71e412d409e1"}}),
                         [](const auto& instance) { return instance.param.set; });

class HistoricSigner : public ::testing::TestWithParam<Published> {};

TEST_P(HistoricSigner, HasItsPapersSizesAndRefusesWhatWasAltered) {
    const auto set = ParameterSet::named(GetParam().set);
    EXPECT_TRUE(has_label(set, set.family() == "bliss" ? "superseded" : "broken"));
    EXPECT_EQ(set.sizes().public_key, GetParam().public_key);
    EXPECT_EQ(set.sizes().signature, GetParam().message);

    const Signer signer{set, Engine::automatic};
    SeededRandom random = seeded(5);
    const auto [public_key, secret_key] = signer.generate_keys(random);
    EXPECT_TRUE(signer.public_key_of(secret_key) == public_key);
    const PreparedSigningKey key = signer.prepare(secret_key);
    for (std::size_t round = 0; round < 20; ++round) {
        Bytes message = random_bytes(random, round + 1);
        const Signature signature = key.sign(message, random);
        ASSERT_TRUE(signer.verify(public_key, message, signature));
        if (round == 0) {
            EXPECT_EQ(digest_of({public_key.bytes(), signature.bytes()}), GetParam().digest);
        }

        Bytes altered(signature.bytes().begin(), signature.bytes().end());
        altered[round * (altered.size() - 1) / 19] ^= 0xFF;
        EXPECT_FALSE(signer.verify(public_key, message, {set, altered})) << round;
        message[0] ^= 1;
        EXPECT_FALSE(signer.verify(public_key, message, signature));
    }
    Bytes damaged(secret_key.bytes().begin(), secret_key.bytes().end());
    std::fill_n(damaged.begin() + 1, 8, 0);
    EXPECT_FALSE(signer.is_consistent(SecretKey{set, damaged}));
}

// BLISS-I has 7 kb and 5.6 kb on average, and NTRUSign-439 0.59 kB each in Ghadbane's table 3.9.
INSTANTIATE_TEST_SUITE_P(All, HistoricSigner,
                         ::testing::Values(Published{"bliss1", 896, 715, "633d08ee2767"},
                                           Published{"ntrusign157", 157, 161, "624038d5fd6a"},
                                           Published{"ntrusign439", 604, 608, "a1d339adb93e"}),
                         [](const auto& instance) { return instance.param.set; });

// Block sizes for the primal attack in table 1 of the NewHope paper.
TEST(HistoricEstimates, AreThoseOfTheNewHopePaper) {
    for (const auto& [name, block] :
         {std::pair{"bcns15", 296}, {"singh512binomial", 449}, {"newhope2016", 967}}) {
        EXPECT_NEAR(estimate(ParameterSet::named(name)).attacks.front().block_size, block, 4)
            << name;
    }
}

TEST(HistoricSets, WithBoundsThatNothingMeetsSayWhichToRaise) {
    const Signer signer{
        ParameterSet::parse("bliss n=64 q=12289 d1=20 sigma=50 kappa=5 d=6 nk=1 b2=999 binf=500"),
        Engine::automatic};
    EXPECT_TRUE(refuses([&] { signer.generate_keys(); }, {"raise nk"}));
    EXPECT_TRUE(refuses([] { search({.family = "u-lp"}); }, {"no search"}));
}

}  // namespace
}  // namespace ntru::testing
