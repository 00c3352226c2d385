#include <gtest/gtest.h>

#include "ntru/kem.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

// The fast engine hides a message's length, so each one moves its hashes' padding elsewhere.
TEST(ShortMessages, OfEveryLengthPassFromOneEngineToTheOther) {
    for (const char* name : {"ees439ep1", "ees743ep1"}) {
        const Kem fast{ParameterSet::named(name)};
        const Kem reference{fast.set(), Engine::reference};
        auto random = seeded(2);
        const KeyPair keys = fast.generate_keys(random);
        for (std::size_t size = 0; size <= fast.max_message_size(); ++size) {
            const Bytes message = random_bytes(random, size);
            const Ciphertext sent = reference.encrypt_message(keys.public_key, message, random);
            const auto received = fast.decrypt_message(keys.secret_key, sent);
            ASSERT_TRUE(received && same_bytes(*received, message)) << name << " " << size;
        }
        EXPECT_EQ(fast.max_message_size(), fast.set().value("n") == 439 ? 65U : 106U);
    }
}

}  // namespace
}  // namespace ntru::testing
