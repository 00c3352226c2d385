#include <gtest/gtest.h>
#include <openssl/evp.h>

#include "catalogue/build_set.hpp"
#include "files/codecs.hpp"
#include "files/input.hpp"
#include "files/parameter_file.hpp"
#include "ntru/encryption.hpp"
#include "ntru/key_files.hpp"
#include "ntru/text.hpp"
#include "support/errors.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

using namespace std::string_literals;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

// The text as Windows programs save it.
std::vector<std::string> saved_forms(const std::string& text) {
    const std::string crlf = replaced(text, "\n", "\r\n");
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char c : crlf) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    return {text, crlf, "\xef\xbb\xbf" + text, little, big};
}

TEST(Base64, IsOpenSslsAtEveryLength) {
    SeededRandom random = seeded(1);
    for (std::size_t size = 1; size < 100; ++size) {
        const Bytes bytes = random_bytes(random, size);
        Bytes expected(2 * size + 4);
        expected.resize(EVP_EncodeBlock(expected.data(), bytes.data(), static_cast<int>(size)));
        EXPECT_TRUE(same_bytes(base64_digits(bytes), expected));
        EXPECT_TRUE(same_bytes(decode_base64(expected).value(), bytes));
    }
}

TEST(Codecs, AcceptTheirOwnDigitsAndNoOtherByte) {
    for (int value = 0; value < 256; ++value) {
        const auto c = static_cast<std::uint8_t>(value);
        EXPECT_EQ(decode_hex(Bytes{'0', c}).has_value(), std::isxdigit(c) != 0) << value;
        EXPECT_EQ(decode_base64(Bytes{c, '/', '/', '/'}).has_value(),
                  std::isalnum(c) != 0 || c == '+' || c == '/')
            << value;
    }
    EXPECT_EQ(from_hex("09 aF\nFa"), (SecretBytes{0x09, 0xaf, 0xfa}));
}

TEST(Printable, EscapesAllThatCouldSteerATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\n\xc2\x9b\xff"), "a\\x1b[2J\\x0a\\xc2\\x9b\\xff");
    EXPECT_EQ(printable("P\xc3\xb6ppelmann \xe2\x88\x92"), "P\xc3\xb6ppelmann \xe2\x88\x92");
}

ParameterSet from_toml(const std::string& text) {
    return build_set(parse_parameter_file(as_bytes(text), "mine.toml"));
}

::testing::AssertionResult toml_is_refused(const std::string& text,
                                           std::initializer_list<std::string_view> phrases) {
    return refuses([&] { from_toml(text); }, phrases);
}

TEST(ParameterFile, ReadsAlikeHoweverItIsTypedAndSaved) {
    for (const std::string& file :
         saved_forms("q = 2048.0 # two^11\nN = \"677\"\nFamily = 'NTRU_HPS'")) {
        EXPECT_EQ(from_toml(file).to_string(), "ntru-hps n=677 q=2048 w=254");
    }
    EXPECT_EQ(
        from_toml("family='ntrulpr'\np=761\nq=4591\nw=250\ntau=[2156, 114.0,\n'2007', 287]").name(),
        "ntrulpr761");
}

TEST(ParameterFile, ErrorsNameTheFileTheLineAndTheCure) {
    const std::string start = "family = \"ntru-hps\"\nq = 2048\n";
    EXPECT_TRUE(toml_is_refused(start + "n = 512", {"mine.toml:3: n = 512", "509, 557"}));
    EXPECT_TRUE(toml_is_refused(start + "q = 4096", {"mine.toml:3:", "q = 4096", "given twice"}));
    EXPECT_TRUE(toml_is_refused(start + "n = 509\nN = 509", {"mine.toml:4:", "given twice"}));
    EXPECT_TRUE(toml_is_refused(start + "n = 509\nnist_levl = 1", {":4:", "mean nist_level?"}));
    EXPECT_TRUE(toml_is_refused(start + "n = 509\nnist_level = 6", {":4:", "from 1 to 5"}));
    EXPECT_TRUE(toml_is_refused(start + "n = 509.00000000000000001", {":3:", "whole number"}));
    EXPECT_TRUE(toml_is_refused(start + "n = " + std::string(10000, '9'), {":3:", "too large"}));
    EXPECT_TRUE(toml_is_refused("family = ntru-hps", {":1:", "double quotes"}));
    EXPECT_TRUE(toml_is_refused(start + "n\u00a0= 509", {":3:", "no-break space"}));
    EXPECT_TRUE(toml_is_refused(replaced(start, "\n", "\r"), {":1:", "not CR"}));
    EXPECT_TRUE(toml_is_refused("[set]\n" + start, {":1:", "[section]"}));
    EXPECT_TRUE(toml_is_refused("", {"mine.toml: the family is missing"}));
}

TEST(ParameterFile, RefusesWhatItsParserTakesToBeImpossible) {
    for (const char* text : {"w\u00c3 = 2", "\u00e9", "n = 5\u0416", "n = \u20ac", "[[[", "[=]",
                             "n = {=}", "n = [}", "n = 1979-05-27T"}) {
        EXPECT_TRUE(toml_is_refused(text, {"mine.toml:1: cannot read"})) << text;
    }
}

TEST(ParameterFile, RefusesDeepNestingWithoutRecursing) {
    EXPECT_TRUE(toml_is_refused("n = " + std::string(60000, '['), {"mine.toml:1:"}));
    EXPECT_TRUE(toml_is_refused(replaced(std::string(30000, '.'), ".", "a.") + "a = 1", {"dots"}));
}

TEST(ParameterFile, KeepsFreeTextOnOnePrintableLine) {
    EXPECT_EQ(from_toml("family='ntru-hrss'\nn=701\nname=\"a\\nb\\u001b\"").name(), "a b\\x1b");
}

class KeyFiles : public ::testing::Test {
protected:
    const ParameterSet set = ParameterSet::named("ntruhps2048509");
    SecretBytes bytes = [] {
        SecretBytes key(699);
        seeded(2).draw(key);
        return key;
    }();

    std::string written(Format format) const {
        return std::string(
            as_text(KeyFile{Content::public_key, set, bytes}.output("-", format).bytes));
    }
    SecretBytes read(const std::string& file) const {
        return KeyFile::parse(as_bytes(file), "pk", Content::public_key, set).bytes;
    }
    ::testing::AssertionResult is_refused(const std::string& file,
                                          std::initializer_list<std::string_view> phrases) const {
        return refuses([&] { read(file); }, phrases);
    }
};

TEST_F(KeyFiles, KeepTheirStoredForm) {
    const KeyFile file{Content::ciphertext, ParameterSet::parse("ntru-hrss n=5"), {'a', 'b', 'c'}};
    EXPECT_EQ(as_text(file.output("-").bytes),
              "-----BEGIN NTRU CIPHERTEXT-----\nParameters: ntru-hrss n=5 q=64\n\nYWJj\n"
              "-----END NTRU CIPHERTEXT-----\n");
    EXPECT_EQ(as_text(file.output("-", Format::hex).bytes), "616263\n");
}

TEST_F(KeyFiles, SurviveEditorsAndMail) {
    const std::string pem = written(Format::pem);
    for (const std::string& text :
         {pem, "Hi Bob: my key\n-----\n" + pem + "-- \nAlice\n", replaced(pem, "\n", " "),
          replaced(pem, "\n\n", "\n"), replaced(pem, "\n", "\n    "), replaced(pem, " q=", "\nq="),
          written(Format::hex), replaced(written(Format::hex), "a", "A\n")}) {
        for (const std::string& file : saved_forms(text)) EXPECT_EQ(read(file), bytes) << text;
    }
}

TEST_F(KeyFiles, MayBeRawBytesThatBeginLikeAByteOrderMark) {
    for (const std::string& mark : {"\xff\xfe"s, "\xfe\xff"s, "\xef\xbb\xbf"s}) {
        std::ranges::copy(mark, bytes.begin());
        EXPECT_EQ(read(written(Format::raw)), bytes);
    }
}

TEST_F(KeyFiles, AreRefusedWhereverTheyAreCut) {
    for (const Format format : {Format::pem, Format::raw, Format::hex}) {
        const std::string file = written(format);
        for (std::size_t size = 0; size + 1 < file.size(); ++size) {
            ASSERT_TRUE(is_refused(file.substr(0, size), {"pk: ", "\n  "})) << size;
        }
    }
}

TEST(FileEncryption, RefusesAKeyOfZerosThatNeverWasInAFile) {
    const Kem kem{ParameterSet::named("ntruhps2048677")};
    const PublicKey zeros{kem.set(), Bytes(930)};
    EXPECT_TRUE(
        refuses([&] { encrypt_file(kem, zeros, "/dev/null", "/dev/null"); }, {"degenerate"}));
}

TEST_F(KeyFiles, NameTheirFault) {
    const std::string pem = written(Format::pem);
    EXPECT_TRUE(is_refused(pem.substr(0, 500), {"truncated"}));
    EXPECT_TRUE(
        is_refused(replaced(pem, "PUBLIC KEY", "CIPHERTEXT"), {"a ciphertext, not a public key"}));
    EXPECT_TRUE(is_refused(replaced(pem, "NTRU ", ""), {"another program's \"PUBLIC KEY\""}));
    EXPECT_TRUE(is_refused(replaced(pem, "w=254", "w=252"), {"w=252", "not of ntruhps2048509"}));
    EXPECT_TRUE(is_refused(replaced(pem, "\n\n", "\n\n> "), {"\">\" does not belong"}));
    EXPECT_TRUE(is_refused(pem + pem, {"2 PEM blocks"}));
    EXPECT_TRUE(is_refused("pk = " + written(Format::hex), {"only the digits"}));
    EXPECT_TRUE(
        is_refused(std::string(930, '\x01'), {"930 bytes", "public key of ntruhps2048677"}));
    EXPECT_TRUE(is_refused(saved_forms(written(Format::raw)).back(), {"PowerShell"}));
}

}  // namespace
}  // namespace ntru::testing
