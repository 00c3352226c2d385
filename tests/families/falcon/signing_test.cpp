// All that needs no key generation, and so runs in the small build too.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>

#include "families/falcon/encoding.hpp"
#include "families/falcon/sampler.hpp"
#include "families/falcon/stored_keys.hpp"
#include "ntru/back_end.hpp"
#include "ntru/signer.hpp"
#include "params/set_data.hpp"
#include "support/changes.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"
#include "support/sha256.hpp"

namespace ntru::testing {
namespace {

using portable::falcon::Sampler;

class CountingSource final : public RandomSource {
    void generate(MutableByteView out) override {
        for (std::uint8_t& byte : out) byte = static_cast<std::uint8_t>(count_++ % 251);
    }
    int count_ = 0;
};

FalconValues values_of(const ParameterSet& set) { return falcon_values(SetData::of(set).values()); }

// The digests are of what PQClean's plain C signs, with these keys, messages and random bytes.
TEST(FalconFixture, SignsAsPqcleanDoesOnEveryBackEnd) {
    const std::map<int, std::string> digests{
        {512, "7aef9a9091b6515b642c1e2b1a7eec613c1fab88b3a31d4dc59edb31cd7b4e86"},
        {1024, "d7fed088e0f9bb5c43babd2809ec9d3e589a55b359f443758eb37dc31738838a"}};
    for (const BackEnd isa : available_back_ends()) {
        for (const auto& [n, digest] : digests) {
            const SecretKey key = falcon_key(n);
            const Signer signer{key.set(), isa};
            ASSERT_EQ(signer.isa(), name_of(isa));
            const PublicKey public_key = signer.public_key_of(key).value();
            CountingSource random;
            std::string all;
            for (std::size_t i = 0; i < 20; ++i) {
                const Bytes message(50 * i, 'm');
                const Signature signature = signer.sign(key, message, random);
                EXPECT_TRUE(signer.verify(public_key, message, signature));
                EXPECT_FALSE(signer.verify(public_key, Bytes(50 * i + 1, 'm'), signature));
                all.append(signature.bytes().begin(), signature.bytes().end());
            }
            EXPECT_EQ(sha256_hex(all), digest) << n << " on " << signer.isa();
        }
    }
}

#ifdef NTRU_KEM_ONLY
TEST(FalconFixture, StandsInForKeyGenerationWhichTheSmallBuildRefuses) {
    EXPECT_TRUE(refuses([] { Signer{falcon_key(8).set()}.generate_keys(); }, {"NTL", "ntru-sign"}));
}
#endif

TEST(FalconValues, AreTheSpecifications) {
    const FalconValues small = values_of(ParameterSet::named("falcon512"));
    const FalconValues large = values_of(ParameterSet::named("Falcon-1024"));
    EXPECT_NEAR(small.sigma, 165.736617183, 1e-9);
    EXPECT_NEAR(large.sigma, 168.388571447, 1e-9);
    EXPECT_NEAR(small.sigma_min, 1.277833697, 1e-9);
    EXPECT_NEAR(large.sigma_min, 1.298280334, 1e-9);
    EXPECT_EQ(small.bound, 34034726);
    EXPECT_EQ(large.bound, 70265242);
    EXPECT_EQ(small.sizes, (Sizes{897, 1281, 0, 0, 666, 752}));
    EXPECT_EQ(large.sizes, (Sizes{1793, 2305, 0, 0, 1280, 1462}));
}

TEST(FalconReals, MatchTheProcessorsDivisionAndRoot) {
    for (int i = -2000; i <= 2000; ++i) {
        const double x = std::exp(i / 50.0);
        EXPECT_NEAR(portable::falcon::reciprocal(x) * x, 1, 0x1p-52) << x;
        EXPECT_NEAR(portable::falcon::square_root(x) / std::sqrt(x), 1, 0x1p-51) << x;
    }
}

// Pearson's statistic against the exact distribution, with the tails beyond ±5 in the outer bins.
double chi_squared(double centre, double sampled_sigma, double true_sigma) {
    constexpr int samples = 400'000;
    SeededRandom random = seeded(1);
    Sampler sampler{random_bytes(random, Sampler::seed_size)};
    const long middle = std::lround(centre);
    const auto bin = [middle](long z) { return std::clamp(z - middle, -5L, 5L) + 5; };
    std::array<double, 11> seen{};
    std::array<double, 11> weight{};
    for (int i = 0; i < samples; ++i) {
        const double residue = sampler.residue(
            centre, {1 / (2 * sampled_sigma * sampled_sigma), 1.25 / sampled_sigma});
        ++seen[bin(std::lround(centre - residue))];
    }
    double total = 0;
    for (long z = middle - 30; z <= middle + 30; ++z) {
        const double mass =
            std::exp(-std::pow((static_cast<double>(z) - centre) / true_sigma, 2) / 2);
        weight[bin(z)] += mass;
        total += mass;
    }
    double statistic = 0;
    for (std::size_t i = 0; i < seen.size(); ++i) {
        const double expected = samples * weight[i] / total;
        statistic += std::pow(seen[i] - expected, 2) / expected;
    }
    return statistic;
}

TEST(FalconSampler, FitsTheExactGaussianButNotOneThatIsOnePercentOff) {
    constexpr double critical = 29.59;  // For 10 degrees of freedom, at the level 0.001.
    const std::map<double, double> cases{{-217.5, 1.28}, {0, 1.55}, {0.999, 1.4}, {93.3, 1.8}};
    for (const auto& [centre, sigma] : cases) {
        EXPECT_LT(chi_squared(centre, sigma, sigma), critical) << centre;
        EXPECT_GT(chi_squared(centre, sigma * (centre > 0 ? 0.99 : 1.01), sigma), critical)
            << centre;
    }
}

class Falcon512 : public ::testing::Test {
protected:
    bool accepts(const Bytes& bytes) const { return verifier.verify(message, {set, bytes}); }

    bool is_called(const Bytes& bytes, std::string_view phrase) const {
        return signer.why_malformed(bytes).value_or("").find(phrase) != std::string::npos;
    }

    const SecretKey key = falcon_key(512);
    const ParameterSet set = key.set();
    const Signer signer{set};
    const PublicKey public_key = signer.public_key_of(key).value();
    const PreparedVerifyingKey verifier = signer.prepare(public_key);
    const Bytes message = Bytes(1000, 7);
    SeededRandom random = seeded(1);
    const Signature signature = signer.sign(key, message, random);
    const Signature padded = signer.in_form(signature, SignatureForm::padded);
};

TEST_F(Falcon512, RejectsAChangeToAnyBitOfEitherForm) {
    for (const Signature& sound : {signature, padded}) {
        Bytes bytes = copy_of(sound.bytes());
        ASSERT_TRUE(accepts(bytes));
        for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
            const auto mask = static_cast<std::uint8_t>(1 << bit % 8);
            bytes[bit / 8] ^= mask;
            EXPECT_FALSE(accepts(bytes)) << bit;
            bytes[bit / 8] ^= mask;
        }
    }
}

TEST_F(Falcon512, AcceptsTheCompressedAndThePaddedLengthAlone) {
    for (std::size_t size = 1; size <= 752; ++size) {
        Bytes bytes = copy_of(signature.bytes());
        bytes.resize(size);
        const bool is_a_form = size == signature.bytes().size() || size == 666;
        EXPECT_EQ(accepts(bytes), is_a_form) << size;
        EXPECT_EQ(!signer.why_malformed(bytes), is_a_form) << size;
    }
    EXPECT_TRUE(signer.in_form(padded, SignatureForm::compressed) == signature);
    SeededRandom again = seeded(1);
    EXPECT_TRUE(signer.sign(key, message, again, SignatureForm::padded) == padded);
}

TEST_F(Falcon512, RejectsMinusZeroAndCoefficientsOfTwelveBits) {
    std::vector<std::int16_t> s2(512);
    const auto encoded = [&] {
        return falcon_encoding::encode_signature(values_of(set), Bytes(40), s2,
                                                 SignatureForm::compressed);
    };
    Bytes zeros = encoded().value();
    EXPECT_FALSE(signer.why_malformed(zeros));
    zeros[41] |= 0x80;
    EXPECT_TRUE(signer.why_malformed(zeros));

    s2[0] = 2048;
    EXPECT_FALSE(encoded());
    s2[0] = 1024;  // Its unary part is one byte of zeros and a one.
    Bytes large = encoded().value();
    EXPECT_FALSE(signer.why_malformed(large));
    large.insert(large.begin() + 42, 0);
    EXPECT_TRUE(signer.why_malformed(large));
}

TEST_F(Falcon512, NamesTheFormOfWhatItCannotRead) {
    const Bytes joined = signer.join_signed_message(padded, message);
    EXPECT_EQ(joined.size(), signature.bytes().size() + 2 + message.size());
    EXPECT_TRUE(signer.split_signed_message(joined).signature == signature);
    EXPECT_EQ(signer.split_signed_message(joined).message, message);
    EXPECT_TRUE(is_called(joined, "NIST's signed message"));
    EXPECT_TRUE(refuses([&] { Signature(set, joined); }, {"1 to 752", "NIST's signed message"}));
    EXPECT_TRUE(refuses([&] { signer.split_signed_message(padded.bytes()); }, {"detached"}));

    Bytes bytes = copy_of(padded.bytes());
    bytes.push_back(0);
    EXPECT_TRUE(is_called(bytes, "the padded form adds only zeros, up to 666"));
    bytes[0] = 0x3A;
    EXPECT_TRUE(is_called(bytes, "Falcon-1024"));
    bytes[0] = 0x59;
    EXPECT_TRUE(is_called(bytes, "fixed-width"));
    EXPECT_TRUE(is_called({}, "empty"));
}

TEST_F(Falcon512, GivesTheSameResultsInPiecesAndOnlyOnce) {
    SeededRandom again = seeded(1);
    // The streams outlive the Signer and the prepared keys that they came from.
    SigningStream signing = Signer{set}.prepare(key).start(again);
    VerifyingStream verifying = Signer{set}.prepare(public_key).start({set, padded.bytes()});
    ByteView rest = message;
    for (std::size_t size = 0; !rest.empty(); size = std::min(size + 47, rest.size())) {
        signing.update(rest.first(size));
        verifying.update(rest.first(size));
        rest = rest.subspan(size);
    }
    EXPECT_TRUE(signing.finish() == signature);
    EXPECT_TRUE(verifying.finish());
    EXPECT_TRUE(refuses([&] { signing.finish(); }, {"finished"}));
    EXPECT_TRUE(refuses([&] { verifying.update(message); }, {"finished"}));
}

TEST_F(Falcon512, RefusesASecretKeyWithAnyByteDamaged) {
    Bytes bytes = copy_of(key.bytes());
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const auto mask = static_cast<std::uint8_t>(1 << i % 8);
        bytes[i] ^= mask;
        EXPECT_FALSE(signer.is_consistent(SecretKey{set, bytes})) << i;
        bytes[i] ^= mask;
    }
    std::fill(bytes.begin() + 1, bytes.end(), 0);
    EXPECT_TRUE(refuses([&] { signer.sign({set, bytes}, message); }, {"not a sound secret key"}));
}

TEST_F(Falcon512, RefusesAPublicKeyWithAnUnreducedCoefficient) {
    Bytes bytes = copy_of(public_key.bytes());
    for (const int first : {12288, 12289}) {
        bytes[1] = static_cast<std::uint8_t>(first >> 6);
        bytes[2] = static_cast<std::uint8_t>(first << 2);
        EXPECT_EQ(signer.is_consistent(PublicKey{set, bytes}), first == 12288);
    }
    EXPECT_TRUE(refuses(
        [&] {
            signer.prepare(PublicKey{set, bytes});
        },
        {"not a sound public key"}));
}

TEST_F(Falcon512, IsNoKemAndTakesNoOtherSetsKeys) {
    EXPECT_TRUE(refuses([&] { Kem{set}; }, {"falcon512", "for signatures", "a Signer"}));
    EXPECT_TRUE(refuses([&] { Signer{ParameterSet::named("sntrup761")}; }, {"a Kem"}));
    EXPECT_TRUE(refuses([&] { Ciphertext(set, {}); }, {"has no ciphertexts"}));
    EXPECT_TRUE(
        refuses([&] { signer.sign(falcon_key(1024), message); }, {"belongs to falcon1024"}));
}

}  // namespace
}  // namespace ntru::testing
