// The known answers of built-in sets. A family's folder gives the digests, and published_set.cpp
// has the tests.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace ntru::testing {

/// SHA-256 of records in NIST's format, as `KnownAnswers` prints them.
struct Digests {
    const char* set;
    std::string_view first_record;
    std::string_view hundred_records;
    /// Of the secrets that PQClean's plain C gives for the ciphertexts of `tampered_ciphertexts`.
    /// bench/peers/build fetches that code.
    std::string_view tampered_secrets;
    std::string_view hundred_pqclean_records;  // Empty where the dialects are alike.
};

class PublishedSet : public ::testing::TestWithParam<Digests> {};

/// For a set without published answers: our own, from a build that passed scripts/check-interop.
struct OwnDigest {
    const char* set;
    std::string_view two_records;  // The first 16 digits.
};

class SetWithoutPublishedAnswers : public ::testing::TestWithParam<OwnDigest> {};

inline constexpr auto name_of_set = [](const auto& instance) {
    std::string name = instance.param.set;
    std::erase(name, '-');
    return name;
};

}  // namespace ntru::testing
