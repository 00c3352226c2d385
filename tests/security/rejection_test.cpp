// A ciphertext that is not exactly an honest one gets the rejection secret, which is computed here
// from each specification's formula.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/words.hpp"
#include "ntru/kem.hpp"
#include "support/seeded.hpp"
#include "symmetric/hash.hpp"

namespace ntru::testing {
namespace {

Bytes copy_of(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

Bytes digest(void (*hash)(MutableByteView, MessageParts), MessageParts message) {
    Bytes out(32);
    hash(out, message);
    return out;
}

int field(ByteView bytes, int index, int bits) {
    int value = 0;
    for (int i = 0, at = index * bits; i < bits; ++i, ++at)
        value |= (bytes[at / 8] >> at % 8 & 1) << i;
    return value;
}

void set_field(Bytes& bytes, int index, int bits, int value) {
    const int change = field(bytes, index, bits) ^ value;
    for (int i = 0, at = index * bits; i < bits; ++i, ++at) {
        bytes[at / 8] ^= static_cast<std::uint8_t>((change >> i & 1) << at % 8);
    }
}

struct Recipient {
    ParameterSet set;
    Kem kem{set};
    SeededRandom random = seeded(6);
    KeyPair keys = kem.generate_keys(random);
    PreparedSecretKey prepared = kem.prepare(keys.secret_key);

    int value(const char* key) const { return static_cast<int>(set.value(key)); }
    int bits_of_q() const { return std::countr_zero(static_cast<unsigned>(value("q"))); }
    bool is_ntru() const { return set.family().starts_with("ntru-h"); }
    bool is_ees() const { return set.family() == "ntru-ees"; }
    bool is_newhope() const { return set.family() == "newhope"; }

    Bytes honest() { return copy_of(kem.encapsulate(keys.public_key, random).ciphertext.bytes()); }

    ByteView rejection_key() const {
        const ByteView key = keys.secret_key.bytes();
        if (is_ees()) return key.first(key.size() - set.sizes().public_key);
        if (is_ntru() || is_newhope()) return key.last(32);
        const std::size_t size = set.family() == "sntrup" ? (value("p") + 3) / 4 : 32;
        return key.last(size + 32).first(size);
    }

    Bytes rejection_secret(ByteView ciphertext) const {
        const ByteView key = rejection_key();
        if (is_ees()) return digest(sha256, {key, ciphertext});
        if (set.family() == "ntru-hrss-boringssl") {
            Bytes secret(32);
            hmac_sha256(secret, key, ciphertext);
            return secret;
        }
        if (is_ntru()) return digest(sha3_256, {key, ciphertext});
        if (is_newhope()) return digest(shake256, {key, digest(shake256, {ciphertext})});
        const Bytes input =
            set.family() == "sntrup" ? digest(sha512, {Bytes{3}, key}) : copy_of(key);
        return digest(sha512, {Bytes{0}, input, ciphertext});
    }

    bool rejects(ByteView ciphertext) const {
        return same_bytes(prepared.decapsulate({set, ciphertext}).bytes(),
                          rejection_secret(ciphertext));
    }
};

std::vector<std::string> cca_sets() {
    std::vector<std::string> names;
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        // The NTL engine's own sets are all CPA-only, and their labels are slow to work out.
        if (set.signs() || why_not_fast(set)) continue;
        if (std::ranges::count(set.labels(), "cpa-only", &Label::name) == 0)
            names.push_back(set.name());
    }
    return names;
}

// c = r·h + m for a constant r, which needs no product. HRSS lifts m = 0 to 0.
Bytes craft_ntru(const Recipient& to, int r, int ones, int minus_ones) {
    const int bits = to.bits_of_q();
    Bytes ciphertext = copy_of(to.keys.public_key.bytes());
    for (int i = 0; i < to.value("n") - 1; ++i) {
        const int m = i < ones ? 1 : i < ones + minus_ones ? -1 : 0;
        set_field(ciphertext, i, bits, r * field(ciphertext, i, bits) + m);
    }
    return ciphertext;
}

void break_each_ntru_rule(const Recipient& to) {
    const int half = to.set.family() == "ntru-hps" ? to.value("w") / 2 : 0;
    EXPECT_FALSE(to.rejects(craft_ntru(to, 1, half, half)));
    EXPECT_FALSE(to.rejects(craft_ntru(to, -1, half, half)));
    EXPECT_TRUE(to.rejects(craft_ntru(to, 2, half, half))) << "r is not ternary";
    EXPECT_TRUE(to.rejects(craft_ntru(to, -2, half, half))) << "r is not ternary";
    if (half == 0) return;
    EXPECT_TRUE(to.rejects(craft_ntru(to, 1, half - 1, half - 1))) << "m is too light";
    EXPECT_TRUE(to.rejects(craft_ntru(to, 1, half + 1, half + 1))) << "m is too heavy";
    EXPECT_TRUE(to.rejects(craft_ntru(to, 1, half + 1, half - 1))) << "m is unbalanced";
}

// The mixed radix ends in one number, mod m, in whole bytes. Adding m changes no coefficient.
void break_each_ntru_prime_rule(Recipient& to) {
    std::vector<int> moduli(to.value("p"), (to.value("q") + 2) / 3);
    std::size_t start = 0;
    while (moduli.size() > 1) {
        std::vector<int> next;
        for (std::size_t i = 0; i < moduli.size(); i += 2) {
            int m = moduli[i] * (i + 1 < moduli.size() ? moduli[i + 1] : 1);
            for (; m >= 16384; m = (m + 255) / 256) ++start;
            next.push_back(m);
        }
        moduli = next;
    }
    const int bits = moduli[0] > 256 ? 16 : 8;
    Bytes ciphertext;
    int alias = 1 << bits;
    for (int tries = 0; alias >> bits != 0; ++tries) {
        ASSERT_LT(tries, 1000);
        ciphertext = to.honest();
        alias = field(ByteView{ciphertext}.subspan(start), 0, bits) + moduli[0];
    }
    for (int i = 0; i < bits / 8; ++i)
        ciphertext[start + i] = static_cast<std::uint8_t>(alias >> 8 * i);
    EXPECT_TRUE(to.rejects(ciphertext)) << "it is not canonical";

    // A sender with another w makes a ciphertext that is sound in all but its weight.
    const Kem lighter{ParameterSet::parse(to.set.family() + " p=" + std::to_string(to.value("p")) +
                                          " q=" + std::to_string(to.value("q")) +
                                          " w=" + std::to_string(to.value("w") - 2))};
    const PublicKey key{lighter.set(), to.keys.public_key.bytes()};
    EXPECT_TRUE(to.rejects(lighter.encapsulate(key, to.random).ciphertext.bytes()));
}

void break_newhopes_encoding(Recipient& to) {
    Bytes ciphertext = to.honest();
    int i = 0;
    while (field(ciphertext, i, 14) + to.value("q") >= 1 << 14) ++i;
    set_field(ciphertext, i, 14, field(ciphertext, i, 14) + to.value("q"));
    EXPECT_TRUE(to.rejects(ciphertext)) << "it is not canonical";
}

// A sender whose set differs in one value makes a ciphertext that is sound in all else.
void break_each_ees_rule(Recipient& to) {
    const auto changed = [&](const std::string& key, const std::string& value) {
        std::string line = to.set.to_string() + " ";
        const std::size_t start = line.find(" " + key + "=") + key.size() + 2;
        return ParameterSet::parse(line.replace(start, line.find(' ', start) - start, value));
    };
    const Kem other{changed("oid", "9,9,9")};
    const PublicKey key{other.set(), to.keys.public_key.bytes()};
    EXPECT_TRUE(to.rejects(other.encapsulate(key, to.random).ciphertext.bytes())) << "another r";

    for (const std::size_t size : {31, 33}) {
        const Ciphertext sent = to.kem.encrypt_message(to.keys.public_key, Bytes(size), to.random);
        EXPECT_TRUE(to.kem.decrypt_message(to.keys.secret_key, sent));
        EXPECT_TRUE(to.rejects(sent.bytes())) << "a message that is no secret";
    }

    // The last trit holds no bit of the message, and is free unless it is checked.
    for (const int change : {-1, 1}) {
        Bytes ciphertext = to.honest();
        const int last = to.value("n") - 1;
        set_field(ciphertext, last, 11, field(ciphertext, last, 11) + change);
        EXPECT_FALSE(to.kem.decrypt_message(to.keys.secret_key, {to.set, ciphertext}));
    }

    // About one honest ciphertext in ten has a trit that is too rare for this recipient.
    const auto dm0 = static_cast<int>(to.value("n") / 3.0 - 0.8 * std::sqrt(to.value("n")));
    const Kem strict{changed("dm0", std::to_string(dm0 + 4))};
    const SecretKey same_key{strict.set(), to.keys.secret_key.bytes()};
    int refused = 0;
    for (int i = 0; i < 100; ++i) {
        refused += strict.decrypt_message(same_key, {strict.set(), to.honest()}) ? 0 : 1;
    }
    EXPECT_TRUE(refused > 0 && refused < 50) << refused;
}

class CcaSet : public ::testing::TestWithParam<std::string> {
protected:
    Recipient to{ParameterSet::named(GetParam())};
};

TEST_P(CcaSet, RejectsAChangeInEveryByteAndEveryPaddingBit) {
    Bytes ciphertext = to.honest();
    ASSERT_FALSE(to.rejects(ciphertext));
    const SharedSecret sent = to.prepared.decapsulate({to.set, ciphertext});
    // In HRSS the lowest bit of the last coefficient adds ±(x - 1)·x^(n - 2), which can give the
    // honest ciphertext of another m.
    const std::size_t may_be_honest =
        to.set.family().starts_with("ntru-hrss") ? (to.value("n") - 2) * to.bits_of_q() : SIZE_MAX;
    for (std::size_t i = 0; i < ciphertext.size() + 7; ++i) {
        std::uint8_t& byte = ciphertext[std::min(i, ciphertext.size() - 1)];
        const auto bit = static_cast<std::uint8_t>(1 << i % 8);
        byte ^= bit;
        if (8 * i + i % 8 == may_be_honest) {
            ASSERT_FALSE(to.prepared.decapsulate({to.set, ciphertext}) == sent);
        } else {
            ASSERT_TRUE(to.rejects(ciphertext)) << "change " << i;
        }
        byte ^= bit;
    }
}

TEST_P(CcaSet, RejectsCiphertextsThatBreakOneRule) {
    if (to.is_ntru()) return break_each_ntru_rule(to);
    if (to.is_ees()) return break_each_ees_rule(to);
    if (to.is_newhope()) return break_newhopes_encoding(to);
    break_each_ntru_prime_rule(to);
}

// Nothing is redundant with the rejection key, and it has no part in an honest exchange. In EES the
// private key itself serves.
TEST_P(CcaSet, NoticesDamageToAnyOtherPartOfASecretKeyThanItsRejectionKey) {
    const ByteView sound = to.keys.secret_key.bytes();
    const auto first_free = static_cast<std::size_t>(to.rejection_key().data() - sound.data());
    ASSERT_TRUE(to.kem.is_consistent(to.keys.secret_key));
    for (std::size_t i = 0; i < sound.size(); i += 7) {
        Bytes damaged = copy_of(sound);
        damaged[i] ^= static_cast<std::uint8_t>(1 << i % 8);
        const bool is_free =
            !to.is_ees() && i >= first_free && i < first_free + to.rejection_key().size();
        ASSERT_EQ(to.kem.is_consistent({to.set, damaged}), is_free) << "byte " << i;
    }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, CcaSet, ::testing::ValuesIn(cca_sets()),
                         [](const auto& test) { return folded(test.param); });

}  // namespace
}  // namespace ntru::testing
