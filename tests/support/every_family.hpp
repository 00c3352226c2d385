// Suites that run once for each family of the catalogue that they fit. A program makes those that
// it uses with NTRU_WALK_THE_CATALOGUE.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/engines.hpp"
#include "support/sets.hpp"

namespace ntru::testing {

class EveryFamily : public ::testing::TestWithParam<std::string> {
public:
    static bool fits(const Family& /*family*/) { return true; }

protected:
    void SetUp() override {
        if (sample_sets(family).empty()) GTEST_SKIP() << "none of its sets runs without NTL";
    }

    /// Every usual set where the fast engine makes that quick.
    Sets quick_sets() const {
        return family.fast != nullptr ? usual_sets(family) : sample_sets(family);
    }

    const Family& family = *find_family(GetParam());
};

struct EveryKem : EveryFamily {
    static bool fits(const Family& candidate) { return is_kem(candidate); }
};

struct EverySigner : EveryFamily {
    static bool fits(const Family& candidate) { return !is_kem(candidate); }
};

struct EveryFastKem : EveryFamily {
    static bool fits(const Family& candidate) {
        return candidate.fast != nullptr && is_kem(candidate);
    }
};

struct EveryFastSigner : EveryFamily {
    static bool fits(const Family& candidate) {
        return candidate.fast != nullptr && !is_kem(candidate);
    }
};

inline std::vector<std::string> names_of_families(bool (*fits)(const Family&)) {
    std::vector<std::string> names;
    for (const Family& family : families()) {
        if (fits(family)) names.emplace_back(family.definition.name);
    }
    return names;
}

/// GoogleTest allows no hyphen in a name.
inline std::string name_of_case(const ::testing::TestParamInfo<std::string>& info) {
    std::string name = info.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

}  // namespace ntru::testing

#define NTRU_WALK_THE_CATALOGUE(Prefix, Suite)                                                   \
    INSTANTIATE_TEST_SUITE_P(Prefix, Suite, ::testing::ValuesIn(names_of_families(Suite::fits)), \
                             name_of_case)
