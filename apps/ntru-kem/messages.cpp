// The commands for short messages, which a set such as those of ntru-ees encrypts directly.
#include <fmt/format.h>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/key_options.hpp"
#include "common/set_options.hpp"
#include "ntru/input.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

Status seal(const Arguments& arguments) {
    const std::string& pk = arguments.get("pk");
    const std::string& ct = arguments.get("ct");
    const std::string in = path_or_stream(arguments, "IN");
    const Format format = format_of(arguments);
    check_paths(arguments, {ct}, {pk, in});
    const auto key = load_key<PublicKey>(pk, arguments);
    const Kem kem = make_kem(key.set(), arguments);

    // One byte too many is enough to be told the limit.
    const SecretBytes message = read_start(in, kem.max_message_size() + 1);
    write_outputs({output_of(kem.encrypt_message(key, message), ct, format)},
                  overwrite_of(arguments));
    return success;
}

Status open(const Arguments& arguments) {
    const std::string& sk = arguments.get("sk");
    const std::string& ct = arguments.get("ct");
    const std::string out = path_or_stream(arguments, "output");
    check_paths(arguments, {out}, {sk, ct});
    const auto key = load_key<SecretKey>(sk, arguments);
    const auto ciphertext = load<Ciphertext>(ct, key.set());
    const auto message = make_kem(key.set(), arguments).decrypt_message(key, ciphertext);
    if (!message) {
        tell(fmt::format("{}: it was altered, or is for another key\n  ask for it again",
                         printable(ct)));
        return check_failed;
    }
    write_outputs({{out, *message, true}}, overwrite_of(arguments));
    return success;
}

}  // namespace

Command encrypt_message_command() {
    return {"encrypt-message",
            "--pk FILE --ct FILE [IN]",
            "Encrypt a few bytes with NTRUEncrypt alone, as libntru does",
            "--pk ees.pub --ct note.ct note.txt",
            {{"pk", "FILE", "the recipient's public key, of an ntru-ees set"},
             {"ct", "FILE", "where the ciphertext goes"},
             optional_params_option(),
             format_option(),
             force_option(),
             engine_option(),
             back_end_option()},
            seal,
            {"IN"}};
}

Command decrypt_message_command() {
    return {"decrypt-message",
            "--sk FILE --ct FILE [-o OUT]",
            "Decrypt such a message",
            "--sk ees.key --ct note.ct",
            {{"sk", "FILE", "your secret key"},
             {"ct", "FILE", "the ciphertext"},
             {"output,o", "OUT", "where the message goes; by default standard output"},
             optional_params_option(),
             force_option(),
             engine_option(),
             back_end_option()},
            open};
}

}  // namespace ntru::app
