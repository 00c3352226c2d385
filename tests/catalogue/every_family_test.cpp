// What holds for every family, of either kind. This file also makes the suites of the program.
#include "support/every_family.hpp"

#include <cmath>

#include "ntru/analysis.hpp"
#include "ntru/key_files.hpp"
#include "support/recipe.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

template <Content content>
void expect_to_survive_each_format(const Encoded<content>& item) {
    for (const Format format : {Format::pem, Format::raw, Format::hex}) {
        SCOPED_TRACE(std::string(name_of(content)) + " in format " +
                     std::to_string(static_cast<int>(format)));
        const SecretBytes file = output_of(item, "-", format).bytes;
        const KeyFile read = format == Format::pem
                                 ? KeyFile::parse(file, "file")
                                 : KeyFile::parse(file, "file", content, item.set());
        EXPECT_TRUE(read.content == content && read.set == item.set());
        EXPECT_TRUE(same_bytes(read.bytes, item.bytes()));
        EXPECT_EQ(read.warning(), std::nullopt);
    }
}

TEST_P(EveryFamily, ReadsBackWhatItWritesInEachFormat) {
    for (const ParameterSet& set : quick_sets()) {
        SCOPED_TRACE(set.to_string());
        SeededRandom random = seeded(1);
        const KeyPair keys =
            set.signs() ? signing_keys(set) : Kem{set, Engine::automatic}.generate_keys(random);
        expect_to_survive_each_format(keys.public_key);
        expect_to_survive_each_format(keys.secret_key);
        if (set.signs()) {
            expect_to_survive_each_format(
                Signer{set, Engine::automatic}.sign(keys.secret_key, {}, random));
        } else {
            expect_to_survive_each_format(
                Kem{set, Engine::automatic}.encapsulate(keys.public_key, random).ciphertext);
        }
    }
}

TEST_P(EveryFamily, GivesEachSetALineThatReadsBackAsThatSet) {
    for (const ParameterSet& set : usual_sets(family)) {
        EXPECT_EQ(set.family(), family.definition.name);
        EXPECT_EQ(set.signs(), !is_kem(family)) << set.to_string();
        EXPECT_EQ(ParameterSet::parse(set.to_string()), set);
    }
}

TEST_P(EveryFamily, HasAModelThatEstimatesItsSets) {
    for (const ParameterSet& set : sample_sets(family)) {
        const Estimate security = estimate(set);
        EXPECT_FALSE(security.attacks.empty()) << set.to_string();
        EXPECT_TRUE(std::isfinite(security.classical_bits)) << set.to_string();
        EXPECT_LE(security.quantum_bits, security.classical_bits) << set.to_string();
        EXPECT_LE(failure_rate(set).log2.value_or(0), 0) << set.to_string();
    }
}

TEST(Recipes, EachBelongToADifferentFamilyOfTheCatalogue) {
    ASSERT_FALSE(recipes().empty());
    for (const Recipe& recipe : recipes()) {
        EXPECT_EQ(std::ranges::count(recipes(), recipe.family, &Recipe::family), 1)
            << recipe.family;
#ifndef NTRU_KEM_ONLY
        EXPECT_EQ(std::ranges::count(names_of_families(EveryFamily::fits), recipe.family), 1)
            << recipe.family;
#endif
    }
}

}  // namespace

NTRU_WALK_THE_CATALOGUE(All, EveryFamily);
NTRU_WALK_THE_CATALOGUE(All, EveryKem);
NTRU_WALK_THE_CATALOGUE(All, EverySigner);
NTRU_WALK_THE_CATALOGUE(All, EveryFastKem);
NTRU_WALK_THE_CATALOGUE(All, EveryFastSigner);

}  // namespace ntru::testing
