#include <gtest/gtest.h>

#include <numeric>

#include "catalogue/family.hpp"
#include "ntru/kem.hpp"
#include "ntru/textbook.hpp"
#include "params/set_data.hpp"
#include "reference/common.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::reference {
namespace {

using testing::random_bytes;
using testing::seeded;

/// A small set of each kind. The last is NewHope's CPA form.
std::vector<std::shared_ptr<Scheme>> small_schemes(Strategy strategy = Strategy::ntl) {
    std::vector<std::shared_ptr<Scheme>> schemes;
    for (const char* text :
         {"ntru-hps n=53 q=256", "ntru-hrss n=53", "sntrup653", "ntrulpr653", "ntru1998n107",
          "ntru-textbook n=101 q=1021", "newhope512cca", "newhope512cpa"}) {
        const ParameterSet set = ParameterSet::resolve(text);
        schemes.push_back(
            find_family(set.family())->ntl.make_kem(SetData::of(set).values(), strategy));
    }
    return schemes;
}

struct Keys {
    Keys(const Scheme& scheme, RandomSource& random)
        : public_key(scheme.sizes().public_key), secret_key(scheme.sizes().secret_key) {
        scheme.generate_keys(public_key, secret_key, random);
    }
    Bytes public_key, secret_key;
};

TEST(Reference, MultipliesWithNtlUnlessToldOtherwise) {
    EXPECT_EQ(Kem(ParameterSet::named("sntrup653"), Engine::reference).strategy(), Strategy::ntl);
    for (const auto& scheme : small_schemes()) {
        const auto rings = dynamic_cast<const RingScheme&>(*scheme).rings();
        ASSERT_FALSE(rings.empty());
        for (const Ring& ring : rings) EXPECT_EQ(ring.strategy(), Strategy::ntl) << ring;
    }
}

TEST(Reference, AFreshSecretKeyIsConsistentAndGivesItsPublicKey) {
    auto random = seeded(1);
    const auto schemes = small_schemes();
    for (const auto& scheme : schemes) {
        const Keys keys(*scheme, random);
        EXPECT_TRUE(scheme->is_consistent(keys.secret_key));
        EXPECT_EQ(scheme->public_key_of(keys.secret_key),
                  scheme == schemes.back() ? std::nullopt : std::optional(keys.public_key));
    }
}

TEST(Reference, ADamagedSecretKeyIsInconsistent) {
    auto random = seeded(2);
    for (const auto& scheme : small_schemes()) {
        const Keys keys(*scheme, random);
        for (const std::size_t at : {std::size_t{0}, keys.secret_key.size() / 2}) {
            Bytes damaged = keys.secret_key;
            std::fill_n(&damaged[at], 4, 0xFF);
            EXPECT_FALSE(scheme->is_consistent(damaged)) << damaged.size() << " bytes, at " << at;
        }
    }
}

TEST(Reference, AnyBytesOfTheRightLengthGiveASecret) {
    auto random = seeded(3);
    for (const auto& scheme : small_schemes()) {
        const Sizes sizes = scheme->sizes();
        for (const int fill : {0x00, 0xFF, -1}) {
            const auto junk = [&](std::size_t size) {
                return fill < 0 ? random_bytes(random, size)
                                : Bytes(size, static_cast<std::uint8_t>(fill));
            };
            Bytes ciphertext(sizes.ciphertext), sent(32), received(32);
            scheme->encapsulate(ciphertext, sent, junk(sizes.public_key), random);
            scheme->decapsulate(received, junk(sizes.ciphertext), junk(sizes.secret_key));
            EXPECT_NE(sent, Bytes(32));
            EXPECT_NE(received, Bytes(32));
            EXPECT_NO_THROW(scheme->public_key_of(junk(sizes.secret_key)));
            EXPECT_NO_THROW(scheme->is_consistent(junk(sizes.secret_key)));
        }
    }
}

TEST(Reference, EveryStrategyGivesTheSameKeys) {
    const auto keys_by = [](Strategy strategy) {
        auto random = seeded(4);
        std::vector<Bytes> keys;
        for (const auto& scheme : small_schemes(strategy)) {
            EXPECT_EQ(dynamic_cast<const RingScheme&>(*scheme).rings()[0].strategy(), strategy);
            keys.push_back(Keys(*scheme, random).secret_key);
        }
        return keys;
    };
    const auto expected = keys_by(Strategy::ntl);
    for (const Strategy strategy : all_strategies()) {
        if (strategy == Strategy::ntt) continue;  // It applies to NewHope alone.
        EXPECT_EQ(keys_by(strategy), expected) << name_of(strategy);
    }
}

// Hoffstein, Pipher and Silverman, An Introduction to Mathematical Cryptography, the example with
// (N, p, q, d) = (7, 3, 41, 2).
TEST(Textbook, ReproducesTheBooksWorkedExample) {
    const Textbook book{ParameterSet::parse("ntru-textbook form=1998 n=7 q=41 df=3 dg=2 dr=2")};
    const Ring& ring = book.ring();
    const auto keys =
        book.keys_from(ring.parse("x^6 - x^4 + x^3 + x^2 - 1"), ring.parse("x^6 + x^4 - x^2 - x"));
    EXPECT_EQ(keys.f_q.coefficients(), (Coefficients{37, 2, 40, 21, 31, 26, 8}));
    EXPECT_EQ(keys.f_p.coefficients(), (Coefficients{1, 1, 1, 1, 0, 2, 1}));
    EXPECT_EQ(keys.h.coefficients(), (Coefficients{30, 26, 8, 38, 2, 40, 20}));

    const Poly m = ring.parse("-x^5 + x^3 + x^2 - x + 1"), r = ring.parse("x^6 - x^5 + x - 1");
    const Poly e = book.encrypt(keys.h, m, r);
    EXPECT_EQ(e.coefficients(), (Coefficients{25, 3, 40, 2, 4, 19, 31}));
    EXPECT_EQ(book.unreduced(keys, m, r).centred(), (Coefficients{-1, 1, -1, -1, -8, 10, 1}));
    EXPECT_EQ(book.decrypt(keys.f, keys.f_p, e).centred(), m.centred());
    EXPECT_TRUE(testing::refuses([&] { book.keys_from(keys.g, keys.g); }, {"no inverse", "x - 1"}));
}

TEST(Textbook, DecryptsForAnyCoprimePAndALargeEnoughQ) {
    auto random = seeded(5);
    for (const int p : {2, 3, 4, 7, 10}) {
        for (const int q : {4096, 4099, 6561, 5005, 1 << 30}) {
            if (std::gcd(p, q) != 1) continue;
            for (const char* form : {"", " form=1998 df=6 dg=5 dr=5"}) {
                const auto set = ParameterSet::parse("ntru-textbook n=23 p=" + std::to_string(p) +
                                                     " q=" + std::to_string(q) + form);
                const Textbook book{set};
                const auto keys = book.generate_keys(random);
                const Poly m = book.message_ring().uniform(random);
                EXPECT_EQ(
                    book.decrypt(keys.f, keys.f_p, book.encrypt(keys.h, m, book.sample_r(random))),
                    m)
                    << set.to_string();
            }
        }
    }
}

}  // namespace
}  // namespace ntru::reference
