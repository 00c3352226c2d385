// libFuzzer targets for the parsers that the project wrote. NTRU_FUZZ_TARGET chooses one, and its
// seeds are written into the folder NTRU_FUZZ_CORPUS. Without a target the names are printed.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include "catalogue/build_set.hpp"
#include "families/falcon/encoding.hpp"
#include "families/falcon/stored_keys.hpp"
#include "files/input.hpp"
#include "files/parameter_file.hpp"
#include "fuzz_target.hpp"
#include "ntru/encryption.hpp"
#include "ntru/input.hpp"
#include "ntru/key_files.hpp"
#include "ntru/known_answers.hpp"
#include "ntru/ring.hpp"
#include "ntru/text.hpp"
#include "ring/planner.hpp"
#include "support/paths.hpp"
#include "support/seeded.hpp"
#include "support/sets.hpp"

namespace ntru::testing {
namespace {

std::string as_utf16(std::string_view text) {
    std::string wide = "\xff\xfe";
    for (const char c : text) wide += {c, '\0'};
    return wide;
}

KeyPair keys_of(const Kem& kem) {
    SeededRandom random = seeded(1);
    return kem.generate_keys(random);
}

Target parameter_file() {
    Target target{{}, [](ByteView data) {
                      const ParameterSet set = build_set(parse_parameter_file(data, "input"));
                      require(ParameterSet::parse(set.to_string()) == set);
                  }};
    for (const auto& file : std::filesystem::directory_iterator{source_path("params/examples")}) {
        const std::string text = read_text(file.path(), 64);
        target.seeds.insert(target.seeds.end(), {text, as_utf16(text)});
    }
    return target;
}

Target parameter_line() {
    Target target{{"sntrup p=7 q=37 w=2 allow_failures=true"},
                  [](ByteView data) { ParameterSet::parse(as_text(data)); }};
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        target.seeds.push_back(set.to_string());
    }
    return target;
}

// The first byte chooses the set that is expected, or none. What is accepted is then used.
Target key_file() {
    std::vector<std::optional<ParameterSet>> sets{std::nullopt};
    Target target;
    for (const Family& family : families()) {
        if (family.fast == nullptr || !is_kem(family)) continue;
        const auto key_size = [](const ParameterSet& set) { return set.sizes().secret_key; };
        const Kem kem{
            *sets.emplace_back(std::ranges::min(checked_sets(family, false), {}, key_size))};
        const KeyPair keys = keys_of(kem);
        for (const Format format : {Format::pem, Format::raw, Format::hex}) {
            const char choice = static_cast<char>(format == Format::pem ? 0 : sets.size() - 1);
            for (const Output& file : {output_of(keys.public_key, "-", format),
                                       output_of(keys.secret_key, "-", format)}) {
                target.seeds.push_back(choice + std::string(as_text(file.bytes)));
                target.seeds.push_back(choice + as_utf16(as_text(file.bytes)));
            }
        }
    }
    target.run = [sets](ByteView data) {
        if (data.empty()) return;
        const KeyFile file =
            KeyFile::parse(data.subspan(1), "input", {}, sets[data[0] % sets.size()]);
        require(KeyFile::parse(file.output("-").bytes, "copy").bytes == file.bytes);
        if (file.content == Content::public_key && !file.set.signs())
            Kem{file.set}.encapsulate({file.set, file.bytes});
    };
    return target;
}

Target known_answers() {
    const Kem kem{ParameterSet::parse("ntru-hps n=29 q=128")};
    KnownAnswers answers{kem};
    const std::string first = answers.next_record();
    return {{"# comment\r\n" + first + answers.next_record(), as_utf16(first),
             first.substr(first.find("sk"))},
            [kem](ByteView data) { check_known_answers(kem, as_file(data)); }};
}

// The first byte chooses a set. The rest is tried as a signature, a signed message and a file.
Target signature() {
    Target target;
    std::vector<std::pair<Signer, PublicKey>> sets;
    const Bytes message{'m'};
    SeededRandom random = seeded(1);
    for (const int n : {8, 512}) {
        const SecretKey key = falcon_key(n);
        const Signer signer{key.set()};
        const Signature padded = signer.sign(key, message, random, SignatureForm::padded);
        const auto add_seed = [&](ByteView seed) {
            target.seeds.push_back(static_cast<char>(sets.size()) + std::string(as_text(seed)));
        };
        add_seed(padded.bytes());
        add_seed(signer.in_form(padded, SignatureForm::compressed).bytes());
        add_seed(signer.join_signed_message(padded, message));
        add_seed(output_of(padded, "-").bytes);
        sets.emplace_back(signer, signer.public_key_of(key).value());
    }
    target.run = [=](ByteView data) {
        if (data.empty()) return;
        const auto& [signer, key] = sets[data[0] % sets.size()];
        data = data.subspan(1);
        try {
            const SignedMessage parts = signer.split_signed_message(data);
            require(same_bytes(signer.join_signed_message(parts.signature, parts.message), data));
        } catch (const Error&) {
            // It may still be a signature.
        }
        const KeyFile file = KeyFile::parse(data, "input", Content::signature, key.set());
        const Signature read{key.set(), file.bytes};
        const bool well_formed = !signer.why_malformed(read.bytes());
        require(!signer.verify(key, message, read) || well_formed);
        if (!well_formed) return;
        // What decodes is the one encoding of its form.
        const FalconValues values = falcon_values(SetData::of(key.set()).values());
        std::vector<std::int16_t> s2(values.n);
        require(falcon_encoding::decode_signature(values, s2, read.bytes()));
        const auto form = file.bytes.size() == values.sizes.signature ? SignatureForm::padded
                                                                      : SignatureForm::compressed;
        const auto again = falcon_encoding::encode_signature(
            values, falcon_encoding::nonce_of(read.bytes()), s2, form);
        require(again && same_bytes(*again, read.bytes()));
    };
    return target;
}

// Any key file of Falcon. A secret key that is accepted must make signatures that hold.
Target signing_key() {
    Target target;
    std::vector<Signer> signers;
    SeededRandom random = seeded(1);
    for (const char* line : {"falcon n=2", "falcon n=4", "falcon n=64", "falcon512"}) {
        const KeyPair keys =
            signers.emplace_back(ParameterSet::resolve(line)).generate_keys(random);
        for (const Format format : {Format::pem, Format::raw}) {
            for (const Output& file : {output_of(keys.public_key, "-", format),
                                       output_of(keys.secret_key, "-", format)}) {
                target.seeds.push_back(static_cast<char>(signers.size() - 1) +
                                       std::string(as_text(file.bytes)));
            }
        }
    }
    target.run = [signers](ByteView data) {
        if (data.empty()) return;
        const Signer& signer = signers[data[0] % signers.size()];
        const Content content =
            data.size() > 1 && data[1] < 0x10 ? Content::public_key : Content::secret_key;
        const KeyFile file = KeyFile::parse(data.subspan(1), "input", content, signer.set());
        if (content == Content::public_key) return;
        const SecretKey key{file.set, file.bytes};
        SeededRandom coins = seeded(2);
        require(
            signer.verify(signer.public_key_of(key).value(), data, signer.sign(key, data, coins)));
    };
    return target;
}

// The first byte chooses a historic set. The rest is tried as its signature and as each of its
// keys.
Target historic_signing() {
    Target target;
    std::vector<std::pair<Signer, PublicKey>> sets;
    SeededRandom random = seeded(1);
    for (const char* line :
         {"bliss n=64 q=12289 d1=20 sigma=50 kappa=5 d=6 nk=2500 b2=999 binf=500",
          "ntrusign n=23 q=64 d=4 beta=380 bound=99 key_bound=40"}) {
        const Signer signer{ParameterSet::parse(line), Engine::automatic};
        const auto [public_key, secret_key] = signer.generate_keys(random);
        const Signature signature = signer.sign(secret_key, {}, random);
        for (const ByteView seed : {public_key.bytes(), secret_key.bytes(), signature.bytes()}) {
            target.seeds.push_back(static_cast<char>(sets.size()) + std::string(as_text(seed)));
        }
        sets.emplace_back(signer, public_key);
    }
    target.run = [sets](ByteView data) {
        if (data.empty()) return;
        const auto& [signer, key] = sets[data[0] % sets.size()];
        const ParameterSet& set = signer.set();
        data = data.subspan(1);
        if (data.size() == set.sizes().public_key) signer.is_consistent(PublicKey{set, data});
        if (data.size() == set.sizes().secret_key) signer.is_consistent(SecretKey{set, data});
        require(!signer.verify(key, {}, {set, data}) || !signer.why_malformed(data));
    };
    return target;
}

Target known_signatures() {
    const Signer signer{ParameterSet::parse("falcon n=8")};
    KnownSignatures answers{signer};
    const std::string first = answers.next_record();
    return {{first + answers.next_record(), first.substr(first.find("mlen"))},
            [signer](ByteView data) { check_known_answers(signer, as_file(data)); }};
}

Target encrypted_file() {
    const Kem kem{ParameterSet::named("sntrup761")};
    const std::string folder = source_path("tests/fixtures");
    const auto key = load<SecretKey>(folder + "/v1.key");
    const std::string sound{as_text(read_input(folder + "/v1.enc", 1 << 20, "a fixture"))};
    return {{sound, sound.substr(0, 1200)}, [=](ByteView data) {
                decrypt_file(kem, key, as_file(data), "/dev/null");
                require(as_text(data) == sound);  // Anything else would be a forgery.
            }};
}

Target polynomial() {
    return {{"x^761 - x - 1", "-3*x^2 + 2x + 7", "[1, -1, 0, 1]", "[1 2 3]", "1, 2, 3", "x**2"},
            [](ByteView data) { parse_polynomial(as_text(data)); }};
}

Target profile() {
    return {{rings::profile_text({})}, [](ByteView data) { rings::read_profile(as_file(data)); }};
}

const std::map<std::string, Target (*)()> targets{{"parameter_file", parameter_file},
                                                  {"parameter_line", parameter_line},
                                                  {"key_file", key_file},
                                                  {"known_answers", known_answers},
                                                  {"signature", signature},
                                                  {"signing_key", signing_key},
                                                  {"historic_signing", historic_signing},
                                                  {"known_signatures", known_signatures},
                                                  {"encrypted_file", encrypted_file},
                                                  {"polynomial", polynomial},
                                                  {"profile", profile},
                                                  {"comparison_results", comparison_results},
                                                  {"sweep_records", sweep_records}};

Target chosen;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* const name = std::getenv("NTRU_FUZZ_TARGET");
    if (name == nullptr) {
        for (const auto& target : targets) fmt::print("{}\n", target.first);
        std::exit(0);
    }
    chosen = targets.at(name)();
    if (const char* const corpus = std::getenv("NTRU_FUZZ_CORPUS")) {
        for (std::size_t i = 0; i < chosen.seeds.size(); ++i) {
            std::ofstream{fmt::format("{}/seed-{}", corpus, i)} << chosen.seeds[i];
        }
    }
    return 0;
}

// An `Error` is the only way to fail, and its message must be safe to show.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosen.run({data, size});
    } catch (const Error& error) {
        for (const unsigned char c : std::string_view{error.what()}) {
            require(c == '\n' || (c >= ' ' && c != 0x7F));
        }
    }
    return 0;
}

}  // namespace ntru::testing
