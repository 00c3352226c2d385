// What holds for every set that claims to resist active attacks. tests/families checks the same
// against each specification's formula for the rejection secret.
#include "support/changes.hpp"
#include "support/every_family.hpp"
#include "support/recipe.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

struct Exchange {
    ParameterSet set;
    Kem kem{set, Engine::automatic};
    SeededRandom random = seeded(6);
    KeyPair keys = kem.generate_keys(random);
    Encapsulation sent = kem.encapsulate(keys.public_key, random);

    /// The secret key after each of many small changes that `is_consistent` does not notice. They
    /// can lie only in a rejection key, since nothing is redundant with that.
    SecretKey with_unnoticed_damage() const {
        const ByteView sound = keys.secret_key.bytes();
        Bytes damaged = copy_of(sound);
        for (const std::size_t bit : spread_bits(sound.size(), 7)) {
            if (kem.is_consistent({set, with_flipped_bit(sound, bit)})) {
                damaged = with_flipped_bit(damaged, bit);
            }
        }
        return {set, damaged};
    }
};

struct EveryCcaKem : EveryFamily {
    // Reading every example at each start would be slow, so the built-in sets are asked first.
    static bool fits(const Family& candidate) try {
        return is_kem(candidate) && (std::ranges::any_of(built_in_sets(candidate), is_cca) ||
                                     std::ranges::any_of(sample_sets(candidate), is_cca));
    } catch (const Error&) {
        return true;  // Its example is missing or invalid, which the tests will say.
    }

    Sets cca_sets() const {
        Sets sets = sample_sets(family);
        if (std::ranges::none_of(sets, is_cca)) sets = built_in_sets(family);
        std::erase_if(sets, [](const ParameterSet& set) { return !is_cca(set); });
        return sets;
    }
};

// A secret that merely differs proves little, since some schemes hash the ciphertext into it. A
// rejection also shows by depending on the rejection key, in a scheme that has one.
TEST_P(EveryCcaKem, RejectsAChangeInEveryByteAndEveryPaddingBit) {
    const auto malleable_bit = recipe_for(family.definition.name).malleable_bit;
    for (const ParameterSet& set : cca_sets()) {
        SCOPED_TRACE(set.to_string());
        const Exchange exchange{set};
        const SecretKey twin_key = exchange.with_unnoticed_damage();
        const bool has_rejection_key = twin_key != exchange.keys.secret_key;
        const PreparedSecretKey owner = exchange.kem.prepare(exchange.keys.secret_key);
        const PreparedSecretKey twin = exchange.kem.prepare(twin_key);
        const ByteView honest = exchange.sent.ciphertext.bytes();
        ASSERT_TRUE(owner.decapsulate({set, honest}) == exchange.sent.secret);
        for (const std::size_t bit : bits_of_every_byte_and_the_padding(honest.size())) {
            const Ciphertext altered{set, with_flipped_bit(honest, bit)};
            const SharedSecret secret = owner.decapsulate(altered);
            ASSERT_FALSE(secret == exchange.sent.secret) << "bit " << bit;
            if (!has_rejection_key || (malleable_bit != nullptr && bit == malleable_bit(set)))
                continue;
            ASSERT_FALSE(secret == twin.decapsulate(altered)) << "bit " << bit << " is accepted";
        }
    }
}

TEST_P(EveryCcaKem, NoticesAllDamageToASecretKeyThatAnHonestExchangeWouldFeel) {
    for (const ParameterSet& set : cca_sets()) {
        const Exchange exchange{set};
        const SecretKey damaged = exchange.with_unnoticed_damage();
        EXPECT_TRUE(exchange.kem.decapsulate(damaged, exchange.sent.ciphertext) ==
                    exchange.sent.secret)
            << set.to_string();
        EXPECT_TRUE(exchange.kem.public_key_of(damaged) == exchange.keys.public_key)
            << set.to_string();
    }
}

NTRU_WALK_THE_CATALOGUE(All, EveryCcaKem);

}  // namespace
}  // namespace ntru::testing
