// Estimates, rules and benchmarks, as programs written for 0.1.0 use them. An estimate may be
// revised, so its figures are held only loosely.
#include <gtest/gtest.h>

#include <algorithm>
#include <ntru/analysis.hpp>
#include <ntru/benchmark.hpp>
#include <sstream>

namespace {

using namespace ntru;

TEST(Release, ASetAndAProblemAreEstimated) {
    const ParameterSet set = ParameterSet::named("ntruhps2048677");
    const auto [attacks, classical, quantum, toy, notes, warnings] = estimate(set);
    EXPECT_NEAR(classical, 144, 10);
    EXPECT_TRUE(quantum < classical && !toy && cost_model.starts_with("core-SVP"));
    const auto [attack, target, block, dimension, guessed, bits, quantum_bits] = attacks.at(0);
    const Estimate copy{{AttackCost{attack, target, block, dimension, guessed, bits, quantum_bits}},
                        classical,
                        quantum,
                        toy,
                        notes,
                        warnings};
    EXPECT_TRUE(copy.attacks[0].attack == "primal" && copy.attacks[0].target == "key");
    EXPECT_LT(copy.attacks[0].block_size, copy.attacks[0].dimension);
    EXPECT_GE(estimate(set, Variances::actual).classical_bits,
              estimate(set, Variances::designers).classical_bits);

    const LatticeProblem listed{LatticeProblem::Kind::lwe, 768, 3329, "binomial:2", "binomial:2"};
    const auto& [kind, n, q, secret, error, samples] = listed;
    const LatticeProblem named{
        .kind = kind, .n = n, .q = q, .secret = secret, .error = error, .samples = samples};
    EXPECT_NEAR(estimate(named).classical_bits, 181, 10);
}

TEST(Release, AFailureRateIsGivenOnlyWhereASetCanFail) {
    EXPECT_FALSE(failure_rate(ParameterSet::named("sntrup761")).log2.has_value());
    const auto [log2, method] = failure_rate(ParameterSet::named("newhope512cca"));
    EXPECT_LT((FailureRate{log2, method}.log2.value_or(0)), -128);
}

TEST(Release, ABrokenRuleComesWithTheNearestValues) {
    const std::vector<RuleCheck> checks = check_rules("ntru-hps n=512 q=2048");
    const auto failed = std::ranges::find(checks, RuleCheck::Outcome::failed, &RuleCheck::outcome);
    ASSERT_TRUE(failed != checks.end());
    const auto& [key, value, rule, outcome, nearest, advice] = *failed;
    const RuleCheck copy{key, value, rule, outcome, nearest, advice};
    EXPECT_EQ(copy.key + "=" + copy.value, "n=512");
    EXPECT_EQ(copy.nearest, (std::vector<std::int64_t>{509, 557}));
}

TEST(Release, ASearchMeetsItsGoal) {
    const SearchGoal goal{"ntru-hrss", 30, std::nullopt, 999, 300, 1};
    const auto& [family, bits, failure, bytes, degree, count] = goal;
    const std::vector<ParameterSet> found = search({.family = family,
                                                    .classical_bits = bits,
                                                    .log2_failure = failure,
                                                    .bytes = bytes,
                                                    .max_degree = degree,
                                                    .count = count});
    ASSERT_EQ(found.size(), 1U);
    EXPECT_GE(estimate(found[0]).classical_bits, 30);
}

TEST(Release, APublicKeyGivesItsLattice) {
    const Kem kem{ParameterSet::parse("ntru-textbook n=11 q=128"), Engine::automatic};
    const auto [basis, secret_key_from] = key_lattice(kem.generate_keys().public_key);
    ASSERT_GE(basis.size(), 22U);
    EXPECT_FALSE(secret_key_from(KeyLattice::Vector(basis[0].size())).has_value());
}

TEST(Release, AKemRegistersItsBenchmarks) {
    register_benchmarks("mine", Kem{ParameterSet::named("sntrup761")});
    std::string program = "test", option = "--benchmark_list_tests";
    char* words[] = {program.data(), option.data()};
    int count = 2;
    benchmark::Initialize(&count, words);
    std::ostringstream names;
    benchmark::ConsoleReporter reporter;
    reporter.SetOutputStream(&names);
    benchmark::RunSpecifiedBenchmarks(&reporter);
    for (const std::string operation : {"keygen", "encaps", "decaps", "exchange"})
        EXPECT_NE(names.str().find("mine/" + operation + "\n"), std::string::npos);
}

}  // namespace
