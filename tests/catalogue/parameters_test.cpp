#include "ntru/parameters.hpp"

#include <gtest/gtest.h>

#include <set>

#include "catalogue/build_set.hpp"
#include "ntru/kem.hpp"
#include "ntru/ring.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"

namespace ntru::testing {
namespace {

::testing::AssertionResult is_refused(const char* line,
                                      std::initializer_list<std::string_view> phrases) {
    return refuses([line] { ParameterSet::resolve(line); }, phrases);
}

std::string label_names(const char* text) {
    const ParameterSet set = ParameterSet::resolve(text);
    std::string names;
    for (const Label& label : set.labels()) names += label.name + ";";
    return names;
}

TEST(Catalogue, EqualsItsFilesAsTheRealParserReadsThem) {
    ASSERT_GE(ParameterSet::catalogue().size(), 22U);
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        const auto file = ParameterSet::load(source_path("params/" + set.name() + ".toml"));
        EXPECT_EQ(file.to_string(), set.to_string());
        EXPECT_EQ(file.description(), set.description());
        EXPECT_EQ(file.reference(), set.reference());
        EXPECT_EQ(file.nist_level(), set.nist_level());
        EXPECT_TRUE(file.is_published());
    }
}

TEST(Catalogue, PassesTheProofsThatAreSkippedAtRunTime) {
    std::set<std::string> proved;
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        const Family& family = *find_family(set.family());
        if (family.definition.proof && proved.insert(set.ring()).second) {
            EXPECT_TRUE(family.ntl.prove(SetData::of(set).values())) << set.name();
        }
    }
    EXPECT_GE(proved.size(), 6U);
}

TEST(Catalogue, IgnoresCaseAndPunctuationInNames) {
    EXPECT_EQ(ParameterSet::named("NTRU-HPS_2048-677").name(), "ntruhps2048677");
}

TEST(Catalogue, SuggestsNamesButNeverALookAlikeForAnIncompatibleSet) {
    EXPECT_TRUE(is_refused("sntrup716", {"did you mean sntrup761?"}));
    EXPECT_TRUE(is_refused("newhope512", {"newhope512cca or newhope512cpa"}));
    EXPECT_TRUE(is_refused("ntru-hps", {"is a family", "ntru-hps n=... q=..."}));
    EXPECT_TRUE(is_refused("sntrup4591761", {"round 1", "incompatible"}));
    EXPECT_FALSE(is_refused("sntrup4591761", {"sntrup761"}));
}

TEST(Values, ThatAreDerivedAreThePublishedOnes) {
    const auto spelled_out = [](const char* line) { return ParameterSet::parse(line).to_string(); };
    EXPECT_EQ(spelled_out("ntru-hps n=821 q=4096"), "ntru-hps n=821 q=4096 w=510");
    EXPECT_EQ(spelled_out("ntru-hrss n=701"), "ntru-hrss n=701 q=8192");
    EXPECT_EQ(spelled_out("ntrulpr p=761 q=4591 w=250"),
              "ntrulpr p=761 q=4591 w=250 tau=2156,114,2007,287");
    EXPECT_EQ(spelled_out("newhope n=512 q=12289"),
              "newhope n=512 q=12289 k=8 gamma=10968 transform=cca");
}

TEST(Values, AloneDecideIdentity) {
    const auto set = ParameterSet::parse(
        "name=mine, family=SNTRUP, W = 286, q=4591.0 p=\"761\" allow_failures=true");
    EXPECT_EQ(set, ParameterSet::named("sntrup761"));
    EXPECT_EQ(set.name(), "mine");
    EXPECT_EQ(set.value("w"), 286);
    EXPECT_NE(ParameterSet::parse("sntrup p=761 q=4591 w=284 name=sntrup761"), set);
    EXPECT_TRUE(refuses([&] { set.value("n"); }, {"no whole number"}));
}

TEST(Values, AreNeverRoundedOrIgnored) {
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=2048.5", {"q = \"2048.5\"", "whole number"}));
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=2048 w=2.000", {"w = \"2.000\""}));
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=2,048", {"whole number"}));
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=18446744073709553664", {"from 2 to 65536"}));
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=2048 N=677", {"given twice"}));
    EXPECT_TRUE(is_refused("ntru-hps n=509", {"q is missing"}));
    EXPECT_TRUE(is_refused("newhope n=512 q=12289 gama=49", {"did you mean gamma?"}));
    EXPECT_TRUE(is_refused("newhope n=512 q=12289 transform=fo", {"cca, cpa"}));
    EXPECT_TRUE(is_refused("ntrulpr p=761 q=4591 w=250 tau=1,2,3", {"4 whole numbers"}));
    EXPECT_TRUE(is_refused("sntrp p=761 q=4591 w=286", {"did you mean sntrup?"}));
}

TEST(Rules, NameTheNearestValuesThatPass) {
    EXPECT_TRUE(is_refused("ntru-hps n=919 q=2048", {"n = 919", "order n - 1", "907, 941"}));
    EXPECT_TRUE(is_refused("ntru-hps n=1000000000 q=2048", {"from 2 to 16384", "nearest"}));
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=3000", {"power of two", "2048, 4096"}));
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=2048 w=101", {"even", "100, 102"}));
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=4096", {"w = 510, its default", "2n/3", "338"}));
    EXPECT_TRUE(is_refused("ntru-hrss n=701 q=4096", {"8192", "allow_failures"}));
    EXPECT_TRUE(is_refused("sntrup p=760 q=4591 w=286", {"prime", "757, 761"}));
    EXPECT_TRUE(is_refused("sntrup p=761 q=4583 w=286", {"1 modulo 6", "4567, 4591"}));
    EXPECT_TRUE(is_refused("sntrup p=761 q=4591 w=287", {"16w + 1", "value: 286"}));
    EXPECT_TRUE(is_refused("ntrulpr p=761 q=4591 w=252", {"delta", "value: 250"}));
    EXPECT_TRUE(is_refused("ntrulpr p=251 q=4591 w=100", {"from 256", "257"}));
    EXPECT_TRUE(
        is_refused("ntrulpr p=761 q=4591 w=9 tau=0,114,2007,287", {"Top(C)", "leave tau out"}));
    EXPECT_TRUE(is_refused("newhope n=4096 q=12289", {"1 modulo 2n", "40961"}));
    EXPECT_TRUE(is_refused("newhope n=1024 q=12289 gamma=49", {"order 2n"}));
}

TEST(Rules, RefuseAModulusThatFactorsAndNameABuiltInSet) {
    EXPECT_TRUE(is_refused("sntrup p=761 q=4621 w=286", {"factors", "irreducible", "sntrup761"}));
}

TEST(Rules, AreWaivedOnlyIfTheyJustPreventFailures) {
    const auto set = ParameterSet::parse("ntru-hrss n=701 q=1024 allow_failures=true");
    EXPECT_EQ(ParameterSet::parse(set.to_string()), set);
    EXPECT_TRUE(is_refused("ntru-hps n=509 q=2048 w=340 allow_failures=true", {"2n/3"}));
}

TEST(Rules, EachGetAVerdict) {
    const Review result = review(Settings::from_line("ntru-hps n=512 q=2048", ""));
    std::string outcomes;
    for (const Verdict& verdict : result.verdicts) {
        outcomes += std::string(verdict.field->key) + "+-~?"[static_cast<int>(verdict.outcome)];
    }
    EXPECT_EQ(outcomes, "n+n-q+q+w?w?w?w?");
}

TEST(Labels, MarkWhatMustNotProtectRealData) {
    EXPECT_EQ(label_names("sntrup761"), "");
    EXPECT_EQ(label_names("ntru-hps n=557 q=2048"), "");
    EXPECT_EQ(label_names("newhope n=1024 q=12289"), "");
    EXPECT_EQ(label_names("newhope512cpa"), "cpa-only;");
    EXPECT_EQ(label_names("ntru-hrss n=389"), "toy;");
    EXPECT_EQ(label_names("ntru-ees n=2039 df=3 df2=3 df3=1"), "toy;");  // It has 2^144 keys.
    EXPECT_EQ(label_names("lindner-peikert n=1024 q=65521 sk=835 l=16"),
              "superseded;cpa-only;toy;");
    EXPECT_EQ(label_names("newhope n=2048 q=12289"), "");
    EXPECT_EQ(label_names("newhope n=1024 q=12289 k=48"), "unreliable;");
    EXPECT_EQ(label_names("ntru-hps n=677 q=2048 w=8"), "toy;");
    EXPECT_EQ(label_names("sntrup p=761 q=4591 w=300 allow_failures=true"), "");
    EXPECT_EQ(label_names("ntru-hps n=677 q=512 w=254 allow_failures=true"), "unreliable;");
}

TEST(Values, RefuseAKeyOrAWordThatTheFamilyLacks) {
    const Values& values = SetData::of(ParameterSet::named("newhope512cpa")).values();
    EXPECT_TRUE(values.is("transform", "cpa"));
    EXPECT_FALSE(values.is("transform", "cca"));
    EXPECT_THROW(values.is("transform", "CPA"), std::logic_error);
    EXPECT_THROW(values["transform"], std::logic_error);
    EXPECT_THROW(values["N"], std::logic_error);
    EXPECT_THROW(Values{values.definition()}["n"], std::logic_error);
}

TEST(RingShapes, PrintAsTheRingsThatTheyGive) {
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        const RingShape shape = set.ring_shape().value();
        if (shape.n() > 1) {
            EXPECT_EQ(to_string(Ring::of(set)), set.ring());
        } else {
            EXPECT_TRUE(refuses([&] { Ring::of(set); }, {"matrices"})) << set.name();
        }
    }
    EXPECT_EQ(ParameterSet::named("sntrup761").ring_shape(), RingShape::prime(761, 4591));
    EXPECT_EQ(ParameterSet::named("lp256").ring(), "Z_4093^256");
}

TEST(Engines, FallBackToVariableTimeOnlyWhenAsked) {
    const auto uncovered = ParameterSet::parse("newhope n=4096 q=40961");
    EXPECT_TRUE(
        refuses([&] { const Kem kem{uncovered}; }, {"does not cover", "Engine::reference"}));
    EXPECT_EQ(Kem(uncovered, Engine::automatic).engine(), Engine::reference);
    EXPECT_EQ(Kem(ParameterSet::named("sntrup761"), Engine::automatic).engine(), Engine::fast);
}

}  // namespace
}  // namespace ntru::testing
