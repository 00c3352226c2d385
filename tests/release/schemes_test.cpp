// Kem, Signer, their files and a scheme of one's own, as programs written for 0.1.0 use them.
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <ntru/bytes.hpp>
#include <ntru/encryption.hpp>
#include <ntru/error.hpp>
#include <ntru/kem.hpp>
#include <ntru/key_files.hpp>
#include <ntru/keys.hpp>
#include <ntru/known_answers.hpp>
#include <ntru/output.hpp>
#include <ntru/parameters.hpp>
#include <ntru/random.hpp>
#include <ntru/scheme.hpp>
#include <ntru/signer.hpp>
#include <ntru/sizes.hpp>
#include <ntru/strategy.hpp>
#include <ntru/text.hpp>

#include "stored.hpp"

namespace {

using namespace ntru;

/// What `--seed 01` stands for.
SeededRandom seed_01() {
    Bytes seed(SeededRandom::seed_size);
    seed.front() = seed.back() = 1;
    return SeededRandom{seed, SeededRandom::Dialect::nist};
}

SecretBytes stored_secret(const std::string& name) {
    return from_hex(read_text(stored(name), 1)).value_or(SecretBytes{});
}

class Counting final : public RandomSource {
public:
    int requests = 0;

private:
    void generate(MutableByteView out) override {
        ++requests;
        for (std::uint8_t& byte : out) byte = next_++;
    }
    std::uint8_t next_ = 0;
};

/// Has only what a Scheme must have. Both keys are one pad.
class Pad : public Scheme {
public:
    Sizes sizes() const override { return {4, 4, 4, 4}; }
    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        random.draw(secret_key);
        std::ranges::copy(secret_key, public_key.begin());
    }
    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        random.draw(secret);
        decapsulate(ciphertext, secret, public_key);
    }
    void decapsulate(MutableByteView secret, ByteView ciphertext, ByteView key) const override {
        for (std::size_t i = 0; i < 4; ++i) secret[i] = ciphertext[i] ^ key[i];
    }
};

/// Overrides all that a Scheme may.
class FullPad final : public Pad {
    std::optional<Bytes> public_key_of(ByteView key) const override {
        return Bytes(key.begin(), key.end());
    }
    bool is_consistent(ByteView /*key*/) const override { return false; }
    std::size_t max_message_size() const override { return 4; }
    void encrypt_message(MutableByteView ciphertext, ByteView message, ByteView key,
                         RandomSource& /*random*/) const override {
        decapsulate(ciphertext, message, key);
    }
    std::optional<SecretBytes> decrypt_message(ByteView ciphertext, ByteView key) const override {
        SecretBytes message(4);
        decapsulate(message, ciphertext, key);
        return message;
    }
    void generate_key_batch(std::span<const KeyPairBuffers> keys,
                            RandomSource& random) const override {
        for (const auto& [public_key, secret_key] : keys)
            generate_keys(public_key, secret_key, random);
    }
    Encapsulator prepare_public_key(ByteView key) const override {
        return Scheme::prepare_public_key(key);
    }
    Decapsulator prepare_secret_key(ByteView key) const override {
        return Scheme::prepare_secret_key(key);
    }
};

TEST(Release, ASetDescribesItself) {
    const ParameterSet set = ParameterSet::named("SNTRUP-761");
    EXPECT_EQ(set.name() + ", " + set.family(), "sntrup761, sntrup");
    EXPECT_EQ(set.to_string(), "sntrup p=761 q=4591 w=286");
    EXPECT_EQ(set.ring(), "Z_4591[x]/(x^761 - x - 1)");
    EXPECT_TRUE(set == ParameterSet::parse(set.to_string()));
    EXPECT_TRUE(set.is_published() && !set.signs() && set.nist_level() == 2);
    EXPECT_FALSE(set.description().empty() || set.reference().empty());
    EXPECT_EQ(std::ranges::count(ParameterSet::catalogue(), set), 1);
    EXPECT_TRUE(set.sizes() == (Sizes{1158, 1763, 1039, 32}));
    EXPECT_EQ(ParameterSet::load(stored("params/ntru-hps.toml")).value("w"), 254);
    EXPECT_THROW(ParameterSet::resolve("ntru-hps n=512 q=2048"), Error);

    const ParameterSet cpa = ParameterSet::resolve("newhope512cpa");
    EXPECT_TRUE(std::ranges::any_of(cpa.labels(), [](const Label& label) {
        const auto& [name, reason] = label;
        return name == "cpa-only" && !reason.empty();
    }));
    const auto [pk, sk, ct, ss, signature, longest] = ParameterSet::named("falcon512").sizes();
    EXPECT_TRUE((Sizes{pk, sk, ct, ss, signature, longest}) == (Sizes{897, 1281, 0, 0, 666, 752}));
}

TEST(Release, EachEngineMakesTheStoredKeysAndSecret) {
    const ParameterSet set = ParameterSet::named("ntruhps2048509");
    EXPECT_FALSE(why_not_fast(set).has_value());
    for (const Kem& kem : {Kem{set}, Kem{set, Engine::reference}, Kem{set, Strategy::kronecker}}) {
        SeededRandom random = seed_01();
        const auto [public_key, secret_key] = kem.generate_keys(random);
        EXPECT_TRUE(public_key == load<PublicKey>(stored("kem/ntruhps2048509.pk")));
        EXPECT_TRUE(secret_key == load<SecretKey>(stored("kem/ntruhps2048509.sk"), set));
        const auto ciphertext = load<Ciphertext>(stored("kem/ntruhps2048509.ct"));
        EXPECT_TRUE(same_bytes(kem.decapsulate(secret_key, ciphertext).bytes(),
                               stored_secret("kem/ntruhps2048509.ss")));
    }
    EXPECT_EQ(name_of(Kem(set, Engine::automatic).engine()), "fast");
    EXPECT_FALSE(Kem{set}.isa().empty());
    EXPECT_TRUE(Kem(set, Strategy::fft).strategy() == Strategy::fft);
}

TEST(Release, BatchesPreparedKeysAndMessagesWork) {
    const Kem kem{ParameterSet::named("ees439ep1")};
    SystemRandom system;
    const KeyPair keys = kem.generate_key_batch(2).at(1);
    const PreparedPublicKey sender = kem.prepare(keys.public_key);
    const PreparedSecretKey receiver = kem.prepare(keys.secret_key);
    for (const Encapsulation& sent :
         {sender.encapsulate(), sender.encapsulate(system), kem.encapsulate(keys.public_key)}) {
        const auto& [ciphertext, secret] = sent;
        EXPECT_TRUE(receiver.decapsulate(Encapsulation{ciphertext, secret}.ciphertext) == secret);
    }
    EXPECT_TRUE(kem.is_consistent(keys.secret_key));
    EXPECT_TRUE(kem.public_key_of(keys.secret_key) == keys.public_key);
    const SecretBytes message(kem.max_message_size(), 'm');
    EXPECT_EQ(message.size(), 65U);
    EXPECT_TRUE(kem.decrypt_message(keys.secret_key,
                                    kem.encrypt_message(keys.public_key, message)) == message);
    EXPECT_THROW(PublicKey(kem.set(), message), Error);
}

TEST(Release, ASchemeAndASourceOfOnesOwnPlugIn) {
    const Kem kem{"pad n=4", std::make_shared<Pad>()};
    EXPECT_EQ(kem.set().to_string(), "custom pad n=4");
    EXPECT_TRUE(kem.engine() == Engine::custom);
    Counting random;
    const KeyPair keys = kem.generate_keys(random);
    const Encapsulation sent = kem.encapsulate(keys.public_key, random);
    EXPECT_TRUE(same_bytes(sent.ciphertext.bytes(), Bytes{4, 4, 4, 4}));
    EXPECT_TRUE(kem.prepare(keys.secret_key).decapsulate(sent.ciphertext) == sent.secret);
    std::array<std::uint32_t, 2> words{};
    random.draw_words(words);
    EXPECT_EQ(words[1], 0x0f0e0d0cU);
    EXPECT_EQ(random.requests, 3);

    const Kem full{"pad n=4", std::make_shared<FullPad>()};
    const auto [public_key, secret_key] = full.generate_key_batch(2, random).at(1);
    EXPECT_TRUE(full.public_key_of(secret_key) == public_key);
    EXPECT_FALSE(full.is_consistent(secret_key));
    const SecretBytes message{1, 2, 3, 4};
    EXPECT_TRUE(full.decrypt_message(secret_key,
                                     full.encrypt_message(public_key, message, random)) == message);
}

TEST(Release, ASignerMakesAndChecksTheStoredSignature) {
    const Signer signer{ParameterSet::named("falcon512"), Engine::fast};
    const KeyPair keys{load<PublicKey>(stored("sign/falcon512.pk")),
                       load<SecretKey>(stored("sign/falcon512.sk"))};
    const auto signature = load<Signature>(stored("sign/falcon512.sig"), signer.set());
    const SecretBytes message = stored_bytes("message.txt");
    SeededRandom random = seed_01();
    EXPECT_TRUE(signer.sign(keys.secret_key, message, random) == signature);
    EXPECT_TRUE(signer.verify(keys.public_key, message, signature));
    EXPECT_FALSE(signer.verify(signer.generate_keys().public_key, message, signature));
    EXPECT_TRUE(signer.is_consistent(keys.secret_key) && signer.is_consistent(keys.public_key));
    EXPECT_TRUE(signer.public_key_of(keys.secret_key) == keys.public_key);
    EXPECT_TRUE(signer.why_malformed(message).has_value());
    EXPECT_EQ(signer.in_form(signature, SignatureForm::padded).bytes().size(), 666U);

    const SignedMessage split = signer.split_signed_message(stored_bytes("sign/falcon512.sm"));
    const auto& [inner, text] = split;
    EXPECT_TRUE(inner == signature && same_bytes(text, message));
    EXPECT_TRUE(
        same_bytes(signer.join_signed_message(inner, text), stored_bytes("sign/falcon512.sm")));

    const PreparedSigningKey signing = signer.prepare(keys.secret_key);
    const PreparedVerifyingKey verifying = signer.prepare(keys.public_key);
    EXPECT_TRUE(verifying.verify(message, signing.sign(message, SignatureForm::compressed)));
    SigningStream out = signing.start(random, SignatureForm::padded);
    out.update(message);
    VerifyingStream in = verifying.start(out.finish());
    read_pieces(stored("message.txt"), [&](ByteView piece) { in.update(piece); });
    EXPECT_TRUE(in.finish());
}

TEST(Release, FilesAreReadAndWritten) {
    const std::string folder = testing::TempDir() + "ntru-release-" + std::to_string(getpid());
    std::filesystem::create_directories(folder);
    const auto [content, set, bytes] = KeyFile::read(stored("kem/sntrup761.sk"));
    EXPECT_EQ(name_of(content), "secret key");
    const auto [path, pem, secret] = KeyFile{Content::secret_key, set, bytes}.output(folder + "/k");
    EXPECT_TRUE(secret && pem == stored_bytes("kem/sntrup761.sk"));
    const SecretKey key{set, KeyFile::parse(pem, "memory", SecretKey::kind, set).bytes};

    check_outputs({path}, {}, Overwrite::no);
    write_outputs({Output{path, pem, true}, output_of(key, path + ".raw", Format::raw)});
    EXPECT_TRUE(read_start(path + ".raw", 9999) == bytes);
    EXPECT_THROW(write_outputs({output_of(key, path, Format::hex)}), Error);

    const Kem kem{set};
    const auto public_key = load<PublicKey>(stored("kem/sntrup761.pk"));
    encrypt_file(kem, public_key, stored("message.txt"), path, Overwrite::yes);
    for (const std::string& sealed : {path, stored("kem/sntrup761.enc")}) {
        decrypt_file(kem, key, sealed, path + ".txt", Overwrite::yes);
        EXPECT_TRUE(read_start(path + ".txt", 9999) == stored_bytes("message.txt"));
    }
    EXPECT_THROW(decrypt_file(kem, kem.generate_keys().secret_key, path, path + ".no"),
                 DecryptionError);
    std::filesystem::remove_all(folder);
}

TEST(Release, KnownAnswersAreMadeAndChecked) {
    const Kem kem{ParameterSet::parse("sntrup p=19 q=331 w=8")};
    const std::string record = KnownAnswers{kem, SeededRandom::Dialect::pqclean}.next_record();
    EXPECT_NE(read_text(stored("kem.rsp"), 64).find(record), std::string::npos);
    const auto [records, dialects, mismatch] = check_known_answers(kem, stored("kem.rsp"));
    EXPECT_TRUE(records == 1 && !mismatch && dialects.at(0) == SeededRandom::Dialect::pqclean);
    const KnownAnswerReport other{0, {}, KnownAnswerReport::Mismatch{1, 2, "pk"}};
    const auto [count, line, field] = other.mismatch.value_or(KnownAnswerReport::Mismatch{});
    EXPECT_TRUE(count == 1 && line == 2 && field == "pk");

    const Signer signer{ParameterSet::parse("falcon n=16")};
    EXPECT_TRUE(KnownSignatures{signer}.next_record().starts_with("count = 0\nseed = 061550"));
    EXPECT_EQ(check_known_answers(signer, stored("sign.rsp")).records, 1U);
}

TEST(Release, TextAndBytesHelpersWork) {
    EXPECT_EQ(printable("a\x1b"), "a\\x1b");
    EXPECT_EQ(closest("sntrop", {"newhope", "sntrup"}), "sntrup");
    std::vector<int, WipingAllocator<int>> numbers{7};
    wipe(numbers.data(), sizeof(int));
    EXPECT_EQ(numbers[0], 0);
    static_assert(std::is_base_of_v<std::runtime_error, Error>);
    static_assert(std::is_base_of_v<Error, DecryptionError>);
}

}  // namespace
