#include "ntru/error.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <set>

#include "ntru/key_files.hpp"
#include "ntru/signer.hpp"

namespace ntru::testing {
namespace {

const std::string problem = "it is wrong\n  this is the rule";

std::optional<ErrorCode> code_of(const std::function<void()>& call) try {
    call();
    return std::nullopt;
} catch (const Error& error) {
    return error.code();
}

TEST(Error, EndsInALineThatGivesTheCureInCpp) {
    const Error error{ErrorCode::needs_ntl_engine, problem};
    EXPECT_EQ(error.code(), ErrorCode::needs_ntl_engine);
    EXPECT_EQ(error.what(), problem + "\n  ask for that engine with Engine::reference");
}

TEST(Error, HasAnotherCureForEachCodeAndNoneNamesAnOption) {
    std::set<std::string> texts{problem};
    for (int code = 1; code <= static_cast<int>(ErrorCode::stuck_random); ++code) {
        const std::string text = Error{static_cast<ErrorCode>(code), problem}.what();
        EXPECT_TRUE(texts.insert(text).second) << text;
        EXPECT_EQ(text.find(" -"), std::string::npos) << text;
    }
}

TEST(Error, SwapsOnlyItsCureForAFrontEnds) {
    for (int code = 1; code <= static_cast<int>(ErrorCode::stuck_random); ++code) {
        const Error error{static_cast<ErrorCode>(code), problem};
        EXPECT_EQ(error.with_cure("do this"), problem + "\n  do this") << code;
        EXPECT_EQ(error.with_cure(""), error.what()) << code;
    }
}

TEST(Error, WithoutACodeKeepsEveryLine) {
    for (const Error& error : {Error{problem}, Error{ErrorCode::other, problem}}) {
        EXPECT_EQ(error.code(), ErrorCode::other);
        EXPECT_EQ(error.what(), problem);
        EXPECT_EQ(error.with_cure("do this"), problem);
    }
}

TEST(Error, KeepsItsCodeAndItsCureAtAPlace) {
    const Error error{ErrorCode::set_not_given, problem};
    const Error placed = error.at("alice.pub").at("keys");
    EXPECT_EQ(placed.code(), ErrorCode::set_not_given);
    EXPECT_EQ(placed.what(), "keys: alice.pub: " + std::string(error.what()));
    EXPECT_EQ(placed.with_cure("do this"), "keys: alice.pub: " + problem + "\n  do this");
}

TEST(Error, FromTheLibraryHasTheCodeOfItsCause) {
    const auto exchanges = ParameterSet::named("ntruhps2048509");
    const auto signs = ParameterSet::named("falcon512");
    const auto uncovered = ParameterSet::parse("newhope n=4096 q=40961");
    const Bytes raw(699, 1);  // The length of both a public key and a ciphertext.
    EXPECT_EQ(code_of([] { ParameterSet::named("nothing"); }), ErrorCode::unknown_set);
    EXPECT_EQ(code_of([] { ParameterSet::parse("ntru-hps n=512 q=2048"); }), ErrorCode::other);
    EXPECT_EQ(code_of([&] { Kem{signs}; }), ErrorCode::set_signs);
    EXPECT_EQ(code_of([&] { Signer{exchanges}; }), ErrorCode::set_does_not_sign);
    EXPECT_EQ(code_of([&] { Kem{uncovered}; }), ErrorCode::needs_ntl_engine);
    EXPECT_EQ(code_of([&] { Signer{signs, Engine::reference}; }), ErrorCode::no_such_engine);
    EXPECT_EQ(code_of([&] { KeyFile::parse(raw, "file"); }), ErrorCode::set_not_given);
    EXPECT_EQ(code_of([&] { KeyFile::parse(raw, "file", {}, exchanges); }),
              ErrorCode::content_not_given);
    EXPECT_EQ(code_of([&] {
                  Kem{exchanges}.encrypt_message({exchanges, raw}, {});
              }),
              ErrorCode::message_too_long);
}

}  // namespace
}  // namespace ntru::testing
