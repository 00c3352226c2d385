#include "ntru/back_end.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "ntru/signer.hpp"
#include "support/errors.hpp"

namespace ntru::testing {
namespace {

class BackEndOption : public ::testing::Test {
protected:
    void SetUp() override {
        if (const char* const value = std::getenv("NTRU_ISA")) before_ = value;
    }
    void TearDown() override {
        before_ ? setenv("NTRU_ISA", before_->c_str(), 1) : unsetenv("NTRU_ISA");
    }

    const ParameterSet exchanges = ParameterSet::named("sntrup761");
    const ParameterSet signs = ParameterSet::named("falcon512");

private:
    std::optional<std::string> before_;
};

TEST_F(BackEndOption, WinsOverTheEnvironmentWhichGivesOnlyTheDefault) {
    setenv("NTRU_ISA", "portable", 1);
    EXPECT_EQ(Kem{exchanges}.isa(), "portable");
    EXPECT_EQ(Signer{signs}.isa(), "portable");

    setenv("NTRU_ISA", "abacus", 1);
    EXPECT_TRUE(refuses([&] { Kem{exchanges}; }, {"NTRU_ISA", "abacus"}));
    for (const BackEnd back_end : available_back_ends()) {
        EXPECT_EQ(Kem(exchanges, back_end).isa(), name_of(back_end));
        EXPECT_EQ(Signer(signs, back_end).isa(), name_of(back_end));
    }
}

TEST_F(BackEndOption, IsRefusedIfThisMachineLacksIt) {
    const bool has_avx2 = std::ranges::count(available_back_ends(), BackEnd::avx2) > 0;
    const BackEnd lacking = has_avx2 ? BackEnd::neon : BackEnd::avx2;
    EXPECT_TRUE(refuses([&] { Kem{exchanges, lacking}; }, {name_of(lacking), "portable"}));
    EXPECT_TRUE(refuses([&] { Signer{signs, lacking}; }, {name_of(lacking), "portable"}));
}

TEST_F(BackEndOption, NeverFallsBackToTheNtlEngine) {
    const auto uncovered = ParameterSet::parse("newhope n=4096 q=40961");
    EXPECT_TRUE(refuses([&] { Kem{uncovered, BackEnd::portable}; }, {"does not cover"}));
    EXPECT_TRUE(refuses(
        [] {
            Signer{ParameterSet::named("bliss1"), BackEnd::portable};
        },
        {"does not cover"}));
}

}  // namespace
}  // namespace ntru::testing
