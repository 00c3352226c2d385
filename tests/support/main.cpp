// GoogleTest's usual main, except that a skip fails unless its message matches NTRU_EXPECTED_SKIPS.
#include <gtest/gtest.h>
#include <regex.h>

#include <cstdlib>

namespace {

bool is_expected(const char* reason) {
    const char* const pattern = std::getenv("NTRU_EXPECTED_SKIPS");
    regex_t expected;
    if (pattern == nullptr || regcomp(&expected, pattern, REG_EXTENDED) != 0) return false;
    const bool matches = regexec(&expected, reason, 0, nullptr, 0) == 0;
    regfree(&expected);
    return matches;
}

class SkipJudge final : public testing::EmptyTestEventListener {
    void OnTestEnd(const testing::TestInfo& test) override {
        const testing::TestResult& result = *test.result();
        for (int i = 0; i < result.total_part_count(); ++i) {
            const testing::TestPartResult& part = result.GetTestPartResult(i);
            if (!part.skipped() || is_expected(part.message())) continue;
            FAIL() << "tests/ExpectedSkips.cmake does not expect this skip here";
        }
    }
};

}  // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new SkipJudge);
    return RUN_ALL_TESTS();
}
