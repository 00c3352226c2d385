// The commands that read and write signatures.
#include <algorithm>

#include "commands.hpp"
#include "common/key_commands.hpp"
#include "ntru/input.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

enum Form : std::size_t { compressed, padded, nist };

Form form_of(const Arguments& arguments) {
    return static_cast<Form>(arguments.choice("form", {"compressed", "padded", "nist"}));
}

SignatureForm detached(Form form) {
    return form == padded ? SignatureForm::padded : SignatureForm::compressed;
}

std::string shown(const std::string& path) {
    return path == "-" ? "standard input" : printable(path);
}

// NIST's layout has the signature's length before the message, so it cannot be streamed.
constexpr std::size_t most_joined_mib = 16;

Bytes read_whole(const std::string& path, std::size_t limit) {
    Bytes bytes;
    read_pieces(path, [&](ByteView piece) {
        if (bytes.size() + piece.size() > limit) {
            throw Error(shown(path) + ": --form nist takes messages of up to " +
                        std::to_string(most_joined_mib) +
                        " MiB\n  use a detached signature, which takes any size");
        }
        bytes.insert(bytes.end(), piece.begin(), piece.end());
    });
    return bytes;
}

Status sign(const Arguments& arguments) {
    const std::string& sk = arguments.get("sk");
    const std::string& sig = arguments.get("sig");
    const std::string in = path_or_stream(arguments, "IN");
    const Form form = form_of(arguments);
    const Format format = format_of(arguments);
    if (form == nist && arguments.has("format") && format != Format::raw) {
        throw Error("--form nist is written raw\n  leave --format out");
    }
    check_paths(arguments, {sig}, {sk, in});
    const auto random = make_random(arguments);
    const auto key = load_key<SecretKey>(sk, arguments);
    const Signer signer = make_signer(key.set(), arguments);
    if (arguments.has("seed")) {
        tell("warning: signatures made with --seed can betray the secret key");
    }

    const Progress progress{"signing"};
    if (form == nist) {
        const Bytes message = read_whole(in, most_joined_mib << 20);
        const Bytes joined =
            signer.join_signed_message(signer.sign(key, message, *random), message);
        write_outputs({{sig, {joined.begin(), joined.end()}}}, overwrite_of(arguments));
        return success;
    }
    SigningStream stream = signer.prepare(key).start(*random, detached(form));
    read_pieces(in, [&](ByteView piece) { stream.update(piece); });
    write_outputs({output_of(stream.finish(), sig, format)}, overwrite_of(arguments));
    return success;
}

// What is wrong with a signature, or nothing.
using Fault = std::optional<std::string>;

constexpr const char* mismatch =
    "it does not match this message and key\n  one of the three was changed, or is not the one you "
    "meant";

Fault check_detached(const Signer& signer, const PublicKey& key, const Arguments& arguments) {
    const auto signature = load<Signature>(arguments.get("sig"), key.set());
    if (Fault fault = signer.why_malformed(signature.bytes())) return fault;
    VerifyingStream stream = signer.prepare(key).start(signature);
    read_pieces(path_or_stream(arguments, "IN"), [&](ByteView piece) { stream.update(piece); });
    return stream.finish() ? Fault{} : mismatch;
}

Fault check_joined(const Signer& signer, const PublicKey& key, const Arguments& arguments) {
    // Hex takes twice the room, and some more for its line ends.
    const Bytes file = read_whole(arguments.get("sig"), 3 * most_joined_mib << 20);
    const std::string_view text{reinterpret_cast<const char*>(file.data()), file.size()};
    const auto from_digits = from_hex(text);
    // No signed message begins so: it would claim a signature of 65,000 bytes.
    if (!from_digits && (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))) {
        return "it was saved as UTF-16, but is not hex\n"
               "  PowerShell's > destroys raw bytes: sign again, with --sig FILE";
    }
    std::optional<SignedMessage> parts;
    try {
        parts = signer.split_signed_message(from_digits ? ByteView{*from_digits} : file);
    } catch (const Error& error) {
        return error.what();
    }
    if (!arguments.has("inside") &&
        read_whole(path_or_stream(arguments, "IN"), most_joined_mib << 20) != parts->message) {
        return "it holds another message\n  to check the one inside instead, give --inside";
    }
    return signer.verify(key, parts->message, parts->signature) ? Fault{} : mismatch;
}

Status verify(const Arguments& arguments) {
    const std::string& pk = arguments.get("pk");
    const std::string& sig = arguments.get("sig");
    const bool joined = form_of(arguments) == nist;
    std::vector inputs{pk, sig};
    if (arguments.has("inside") && (!joined || arguments.has("IN"))) {
        throw Error("--inside is for --form nist, and stands in for IN\n  leave one of them out");
    }
    if (!arguments.has("inside")) inputs.push_back(path_or_stream(arguments, "IN"));
    check_paths(arguments, {}, inputs);
    const auto key = load_key<PublicKey>(pk, arguments);
    const Signer signer = make_signer(key.set(), arguments);

    const Fault fault = with_progress("verifying", [&] {
        return (joined ? check_joined : check_detached)(signer, key, arguments);
    });
    if (arguments.has("json")) {
        Json::Members members = json_of(signer);
        members.insert(members.end(), {{"valid", !fault}, {"fault", fault}});
        print(Json::object(members).text());
    } else if (!fault) {
        print("The signature is valid.\n");
    }
    if (fault) tell(shown(sig) + ": the signature is not valid: " + *fault);
    return fault ? check_failed : success;
}

Status convert(const Arguments& arguments) {
    const auto form = static_cast<Form>(arguments.choice("form", {"compressed", "padded"}));
    return convert_file(arguments, "sig", Content::signature, [&](KeyFile& file) {
        const std::string name = shown(arguments.get("IN"));
        if (file.content != Content::signature) {
            if (!arguments.has("form")) return;
            throw Error(name + ": it holds a " + std::string(name_of(file.content)) +
                        ", and only a signature has a --form\n  leave that out");
        }
        const Signer signer{file.set, Engine::automatic};
        if (const Fault fault = signer.why_malformed(file.bytes)) throw Error(name + ": " + *fault);
        if (!arguments.has("form")) return;
        const Signature changed = signer.in_form({file.set, file.bytes}, detached(form));
        file.bytes.assign(changed.bytes().begin(), changed.bytes().end());
    });
}

}  // namespace

Command sign_command() {
    return {"sign",
            "--sk FILE --sig FILE [IN]",
            "Sign a file of any size, or standard input",
            "--sk alice.key --sig report.sig report.pdf",
            {{"sk", "FILE", "your secret key"},
             {"sig", "FILE", "where the signature goes"},
             {"form", "FORM",
              "compressed (the default); padded, to a fixed length; or nist, the raw signed "
              "message (sm) with IN inside"},
             optional_params_option(),
             format_option(),
             force_option(),
             seed_option(),
             engine_option(),
             back_end_option()},
            sign,
            {"IN"}};
}

Command verify_command() {
    return {"verify",
            "--pk FILE --sig FILE [IN]",
            "Check the signature of a file, or of standard input; exit with 1 if it is bad",
            "--pk alice.pub --sig report.sig report.pdf",
            {{"pk", "FILE", "the signer's public key"},
             {"sig", "FILE", "the signature, compressed or padded"},
             {"form", "FORM", "nist if --sig is a signed message (sm), raw or hex"},
             {"inside", "",
              "check the message inside a signed message, instead of comparing it with IN"},
             optional_params_option(),
             engine_option(),
             back_end_option(),
             json_option()},
            verify,
            {"IN"}};
}

Command convert_command() {
    return {"convert",
            "IN OUT [--format F] [--form FORM]",
            "Write a key or signature in another format or form",
            "report.sig report.bin --format raw --form padded",
            {format_option(),
             {"form", "FORM", "for a signature: compressed or padded; by default as it is"},
             optional_params_option(),
             {"type", "T", "pk, sk or sig: what IN holds, where its length does not tell"},
             force_option()},
            convert,
            {"IN", "OUT"}};
}

}  // namespace ntru::app
