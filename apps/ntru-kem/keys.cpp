// The commands that read and write keys and ciphertexts.
#include "commands.hpp"
#include "common/key_commands.hpp"

namespace ntru::app {
namespace {

Option secret_option() {
    return {"ss", "FILE", "where the shared secret goes, as hex unless --format is raw"};
}

std::string secret_path(const Arguments& arguments) {
    return arguments.has("ss") ? arguments.get("ss") : "-";
}

// The secret is for other programs to use, so it is never wrapped in PEM.
Output secret_output(const SharedSecret& secret, const Arguments& arguments) {
    const bool raw = format_of(arguments) == Format::raw && arguments.has("ss");
    return output_of(secret, secret_path(arguments), raw ? Format::raw : Format::hex);
}

Status encaps(const Arguments& arguments) {
    const std::string& pk = arguments.get("pk");
    const std::string& ct = arguments.get("ct");
    const Format format = format_of(arguments);
    if (ct == "-" && !arguments.has("ss")) {
        throw Error("the secret would go to standard output with the ciphertext\n  add --ss FILE");
    }
    check_paths(arguments, {secret_path(arguments), ct}, {pk});
    const auto random = make_random(arguments);
    const auto key = load_key<PublicKey>(pk, arguments);
    const Kem kem = make_kem(key.set(), arguments);
    warn_if_seeded(arguments);

    const Encapsulation sent = kem.encapsulate(key, *random);
    std::vector outputs{secret_output(sent.secret, arguments),
                        output_of(sent.ciphertext, ct, format)};
    // A printed secret cannot be taken back, so it waits until its ciphertext is safe.
    if (secret_path(arguments) == "-") std::swap(outputs[0], outputs[1]);
    write_outputs(outputs, overwrite_of(arguments));
    return success;
}

Status decaps(const Arguments& arguments) {
    const std::string& sk = arguments.get("sk");
    const std::string& ct = arguments.get("ct");
    check_paths(arguments, {secret_path(arguments)}, {sk, ct});
    const auto key = load_key<SecretKey>(sk, arguments);
    const auto ciphertext = load<Ciphertext>(ct, key.set());
    const SharedSecret secret = make_kem(key.set(), arguments).decapsulate(key, ciphertext);
    write_outputs({secret_output(secret, arguments)}, overwrite_of(arguments));
    return success;
}

Status convert(const Arguments& arguments) {
    return convert_file(arguments, "ct", Content::ciphertext);
}

}  // namespace

Command keygen_command() {
    return {"keygen",
            "-p SET --pk FILE --sk FILE",
            "Make a key pair",
            "-p sntrup761 --pk alice.pub --sk alice.key",
            keygen_options({engine_option(), back_end_option(), strategy_option()}),
            keygen<make_kem>};
}

Command encaps_command() {
    return {"encaps",
            "--pk FILE --ct FILE [--ss FILE]",
            "Make a shared secret, and the ciphertext that carries it to a key's owner",
            "--pk alice.pub --ct message.ct",
            {{"pk", "FILE", "the recipient's public key"},
             {"ct", "FILE", "where the ciphertext goes"},
             secret_option(),
             optional_params_option(),
             format_option(),
             force_option(),
             seed_option(),
             engine_option(),
             back_end_option(),
             strategy_option()},
            encaps};
}

Command decaps_command() {
    return {"decaps",
            "--sk FILE --ct FILE [--ss FILE]",
            "Recover the shared secret from a ciphertext",
            "--sk alice.key --ct message.ct",
            {{"sk", "FILE", "your secret key"},
             {"ct", "FILE", "the ciphertext"},
             secret_option(),
             optional_params_option(),
             format_option(),
             force_option(),
             engine_option(),
             back_end_option(),
             strategy_option()},
            decaps};
}

Command convert_command() {
    return {"convert",
            "IN OUT --format F",
            "Write a key or ciphertext in another format",
            "alice.pub alice.bin --format raw",
            {format_option(),
             optional_params_option(),
             {"type", "T", "pk, sk or ct: what IN holds, where its length does not tell"},
             force_option()},
            convert,
            {"IN", "OUT"}};
}

Command pubkey_command() {
    return {"pubkey",
            "--sk FILE --pk FILE",
            "Recover the public key from a secret key",
            "--sk alice.key --pk alice.pub",
            pubkey_options({engine_option(), back_end_option(), strategy_option()}),
            pubkey<make_kem>};
}

}  // namespace ntru::app
