// Threads, forks and random sources that fail. scripts/check-security runs these under TSan too.
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <thread>

#include "ntru/kem.hpp"
#include "support/errors.hpp"
#include "support/every_family.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

TEST_P(EveryFastKem, SharesItselfItsKeysAndTheSystemsRandomnessAmongThreads) {
    const Kem kem{checked_sets(family, false).at(0)};
    const KeyPair keys = kem.generate_keys();
    const PreparedPublicKey sender = kem.prepare(keys.public_key);
    const PreparedSecretKey receiver = kem.prepare(keys.secret_key);
    std::array<std::set<Bytes>, 3> secrets;
    const auto exchange = [&](std::size_t thread) {
        EXPECT_TRUE(kem.is_consistent(Kem{kem.set()}.generate_keys().secret_key));
        for (int i = 0; i < 10; ++i) {
            const auto [ciphertext, secret] =
                i % 2 == 0 ? sender.encapsulate() : kem.encapsulate(keys.public_key);
            EXPECT_TRUE(receiver.decapsulate(ciphertext) == secret &&
                        kem.decapsulate(keys.secret_key, ciphertext) == secret);
            secrets[thread].emplace(secret.bytes().begin(), secret.bytes().end());
        }
    };
    {
        const std::jthread one{exchange, 1};
        const std::jthread two{exchange, 2};
        exchange(0);
    }
    secrets[0].merge(secrets[1]);
    secrets[0].merge(secrets[2]);
    EXPECT_EQ(secrets[0].size(), 30U);
}

TEST(Fork, GivesParentAndChildDifferentSecrets) {
    const Kem kem{ParameterSet::named("sntrup653")};
    const PublicKey key = kem.generate_keys().public_key;
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t child = fork();
    ASSERT_NE(child, -1);
    const SharedSecret secret = kem.encapsulate(key).secret;
    if (child == 0) _exit(write(ends[1], secret.bytes().data(), 32) == 32 ? 0 : 1);
    close(ends[1]);
    Bytes theirs(32);
    EXPECT_EQ(read(ends[0], theirs.data(), theirs.size()), 32);
    close(ends[0]);
    waitpid(child, nullptr, 0);
    EXPECT_FALSE(same_bytes(theirs, secret.bytes()));
}

/// Sound for some requests, and then a pattern for ever, or an error if the pattern is empty.
class FailingSource final : public RandomSource {
public:
    FailingSource(int sound_requests, Bytes pattern)
        : left_(sound_requests), pattern_(std::move(pattern)) {}
    int requests_left() const { return left_; }
    int failed_requests() const { return std::max(-left_, 0); }

private:
    void generate(MutableByteView out) override {
        if (left_-- > 0) return sound_.draw(out);
        if (pattern_.empty()) throw Error("unplugged");
        for (std::size_t i = 0; i < out.size(); ++i) out[i] = pattern_[i % pattern_.size()];
    }
    int left_;
    Bytes pattern_;
    SeededRandom sound_ = seeded(1);
};

TEST_P(EveryFastKem, GivesAnErrorAtWhicheverRequestABadSourceFails) {
    const Kem kem{checked_sets(family, false).at(0)};
    const PublicKey key = kem.generate_keys().public_key;
    FailingSource counter{1000, {}};
    kem.generate_key_batch(2, counter);
    const int requests = 1000 - counter.requests_left();
    ASSERT_GT(requests, 0);
    for (const Bytes& pattern : {Bytes{}, Bytes{0}, Bytes{0xFF}}) {
        const char* const cause = pattern.empty() ? "unplugged" : "stuck";
        for (int sound = 0; sound < std::min(requests, 4); ++sound) {
            FailingSource source{sound, pattern};
            EXPECT_TRUE(refuses([&] { kem.generate_key_batch(2, source); }, {cause}));
            EXPECT_TRUE(refuses([&] { kem.encapsulate(key, source); }, {cause}));
        }
    }
}

TEST(BadSource, IsGivenUpAfter128Retries) {
    // Bytes that are multiples of 3, and words near 2^29, give the zero polynomial.
    for (const auto& [name, pattern] :
         {std::pair{"ntruhrss701", Bytes{0, 3}}, {"sntrup653", Bytes{0, 0, 0, 0x20}}}) {
        FailingSource source{0, pattern};
        const Kem kem{ParameterSet::named(name)};
        EXPECT_TRUE(refuses([&] { kem.generate_keys(source); }, {"128 retries"}));
        EXPECT_EQ(source.failed_requests(), 129);
    }
}

}  // namespace
}  // namespace ntru::testing
