// A ciphertext that is not exactly an honest one gets the rejection secret. Each family's tests
// derive from `CcaSet`, and compute that secret from their specification's formula.
#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <string>
#include <vector>

#include "ntru/kem.hpp"
#include "support/changes.hpp"
#include "support/every_family.hpp"
#include "support/recipe.hpp"
#include "support/seeded.hpp"
#include "symmetric/hash.hpp"

namespace ntru::testing {

inline Bytes digest(void (*hash)(MutableByteView, MessageParts), MessageParts message) {
    Bytes out(32);
    hash(out, message);
    return out;
}

inline int field(ByteView bytes, int index, int bits) {
    int value = 0;
    for (int i = 0, at = index * bits; i < bits; ++i, ++at)
        value |= (bytes[at / 8] >> at % 8 & 1) << i;
    return value;
}

inline void set_field(Bytes& bytes, int index, int bits, int value) {
    const int change = field(bytes, index, bits) ^ value;
    for (int i = 0, at = index * bits; i < bits; ++i, ++at) {
        bytes[at / 8] ^= static_cast<std::uint8_t>((change >> i & 1) << at % 8);
    }
}

/// The names of these families' built-in CCA sets.
inline std::vector<std::string> cca_sets_of(std::initializer_list<const char*> names) {
    std::vector<std::string> sets;
    for (const char* name : names) {
        for (const ParameterSet& set : built_in_sets(*find_family(name))) {
            if (is_cca(set)) sets.push_back(set.name());
        }
    }
    return sets;
}

class CcaSet : public ::testing::TestWithParam<std::string> {
protected:
    /// The part of the secret key that a rejection hashes.
    virtual ByteView rejection_key() const = 0;
    virtual Bytes rejection_secret(ByteView ciphertext) const = 0;

    int value(const char* key) const { return static_cast<int>(set.value(key)); }

    Bytes honest() { return copy_of(kem.encapsulate(keys.public_key, random).ciphertext.bytes()); }

    bool rejects(ByteView ciphertext) const {
        return same_bytes(prepared.decapsulate({set, ciphertext}).bytes(),
                          rejection_secret(ciphertext));
    }

    void expect_every_change_to_be_rejected() {
        const Bytes ciphertext = honest();
        ASSERT_FALSE(rejects(ciphertext));
        const SharedSecret sent = prepared.decapsulate({set, ciphertext});
        const auto malleable_bit = recipe_for(set.family()).malleable_bit;
        for (const std::size_t bit : bits_of_every_byte_and_the_padding(ciphertext.size())) {
            const Bytes altered = with_flipped_bit(ciphertext, bit);
            if (malleable_bit != nullptr && bit == malleable_bit(set)) {
                ASSERT_FALSE(prepared.decapsulate({set, altered}) == sent);
            } else {
                ASSERT_TRUE(rejects(altered)) << "bit " << bit;
            }
        }
    }

    /// `free_part` lies within the secret key, or is empty.
    void expect_damage_to_be_noticed_outside(ByteView free_part) const {
        const ByteView sound = keys.secret_key.bytes();
        ASSERT_TRUE(kem.is_consistent(keys.secret_key));
        for (const std::size_t bit : spread_bits(sound.size(), 7)) {
            const std::uint8_t* const byte = &sound[bit / 8];
            const bool is_free =
                !free_part.empty() && &free_part.front() <= byte && byte <= &free_part.back();
            ASSERT_EQ(kem.is_consistent({set, with_flipped_bit(sound, bit)}), is_free)
                << "bit " << bit;
        }
    }

    const ParameterSet set = ParameterSet::named(GetParam());
    const Kem kem{set};
    SeededRandom random = seeded(6);
    const KeyPair keys = kem.generate_keys(random);
    const PreparedSecretKey prepared = kem.prepare(keys.secret_key);
};

}  // namespace ntru::testing
