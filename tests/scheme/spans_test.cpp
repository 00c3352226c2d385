// Kem's calls on the caller's memory. tests/catalogue shows that they give the plain calls' bytes.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>

#include "ntru/kem.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

// Each operation fails after it has written its secret.
class FailsLate final : public Scheme {
    static void fail_after_filling(MutableByteView secret) {
        std::ranges::fill(secret, 0x5E);
        throw Error("it failed late");
    }
    Sizes sizes() const override { return {3, 5, 7, 9}; }
    void generate_keys(MutableByteView /*public_key*/, MutableByteView secret_key,
                       RandomSource& /*random*/) const override {
        fail_after_filling(secret_key);
    }
    void encapsulate(MutableByteView /*ciphertext*/, MutableByteView secret,
                     ByteView /*public_key*/, RandomSource& /*random*/) const override {
        fail_after_filling(secret);
    }
    void decapsulate(MutableByteView secret, ByteView /*ciphertext*/,
                     ByteView /*secret_key*/) const override {
        fail_after_filling(secret);
    }
};

class Spans : public ::testing::Test {
protected:
    void generate() { kem.generate_keys_into(public_key, secret_key, random); }
    void encapsulate() { kem.encapsulate_into(ciphertext, secret, public_key, random); }
    void decapsulate() { kem.decapsulate_into(secret, ciphertext, secret_key); }

    void expect_other_lengths_refused(const std::function<void()>& call, Bytes& buffer,
                                      std::string_view name) {
        const std::size_t right = buffer.size();
        for (const std::size_t wrong : {std::size_t{0}, right - 1, right + 1}) {
            buffer.assign(wrong, 1);
            const std::string lengths =
                std::to_string(right) + " bytes, not " + std::to_string(wrong);
            EXPECT_TRUE(refuses(call, {name, lengths}));
            for (const Bytes* each : {&public_key, &secret_key, &ciphertext, &secret}) {
                EXPECT_EQ(*each, Bytes(each->size(), 1)) << "it wrote despite a wrong " << name;
            }
        }
        buffer.assign(right, 1);
    }

    const Kem kem{"fails late", std::make_shared<FailsLate>()};
    SeededRandom random = seeded(1);
    Bytes public_key = Bytes(3, 1);
    Bytes secret_key = Bytes(5, 1);
    Bytes ciphertext = Bytes(7, 1);
    Bytes secret = Bytes(9, 1);
};

TEST_F(Spans, OfAWrongLengthAreRefusedBeforeAnythingIsWritten) {
    expect_other_lengths_refused([this] { generate(); }, public_key, "public key");
    expect_other_lengths_refused([this] { generate(); }, secret_key, "secret key");
    expect_other_lengths_refused([this] { encapsulate(); }, ciphertext, "ciphertext");
    expect_other_lengths_refused([this] { encapsulate(); }, secret, "shared secret");
    expect_other_lengths_refused([this] { encapsulate(); }, public_key, "public key");
    expect_other_lengths_refused([this] { decapsulate(); }, secret, "shared secret");
    expect_other_lengths_refused([this] { decapsulate(); }, ciphertext, "ciphertext");
    expect_other_lengths_refused([this] { decapsulate(); }, secret_key, "secret key");
}

TEST_F(Spans, HoldNoSecretKeyAfterKeyGenerationFails) {
    EXPECT_TRUE(refuses([this] { generate(); }, {"failed late"}));
    EXPECT_EQ(secret_key, Bytes(5, 0));
}

TEST_F(Spans, HoldNoSecretAfterEncapsulationFails) {
    EXPECT_TRUE(refuses([this] { encapsulate(); }, {"failed late"}));
    EXPECT_EQ(secret, Bytes(9, 0));
}

TEST_F(Spans, HoldNoSecretAfterDecapsulationFails) {
    EXPECT_TRUE(refuses([this] { decapsulate(); }, {"failed late"}));
    EXPECT_EQ(secret, Bytes(9, 0));
    EXPECT_EQ(secret_key, Bytes(5, 1));
}

}  // namespace
}  // namespace ntru::testing
