#include "ntru/textbook.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "ntru/kem.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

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
    EXPECT_TRUE(refuses([&] { book.keys_from(keys.g, keys.g); }, {"no inverse", "x - 1"}));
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

TEST(Textbook, RecoversThePublicKeyFromTheSecretKeyInBothForms) {
    auto random = seeded(1);
    for (const char* text : {"ntru1998n107", "ntru-textbook n=101 q=1021"}) {
        const Kem kem{ParameterSet::resolve(text), Engine::reference};
        const KeyPair keys = kem.generate_keys(random);
        EXPECT_TRUE(kem.public_key_of(keys.secret_key) == keys.public_key) << text;
    }
}

}  // namespace
}  // namespace ntru::testing
