// The commands that encrypt and decrypt files.
#include "ntru/encryption.hpp"

#include <unistd.h>

#include "commands.hpp"
#include "common/console.hpp"
#include "common/key_options.hpp"
#include "common/set_options.hpp"

namespace ntru::app {
namespace {

template <typename Key, typename Operation>
void run_with_key(const Arguments& arguments, const std::string& key_path, Operation operation) {
    const std::string in = path_or_stream(arguments, "IN");
    const std::string out = path_or_stream(arguments, "output");
    check_paths(arguments, {out}, {key_path, in});
    const auto key = load_key<Key>(key_path, arguments);
    const Kem kem = make_kem(key.set(), arguments);
    // Progress would write over what is typed or shown, also at the far end of a pipe.
    std::optional<Progress> progress;
    if (in != "-" && out != "-") progress.emplace("working through the file");
    operation(kem, key, in, out, overwrite_of(arguments));
}

Status encrypt(const Arguments& arguments) {
    const std::string& pk = arguments.get("pk");
    if (!arguments.has("output") && isatty(STDOUT_FILENO) != 0) {
        throw Error("an encrypted file is not text, and would garble the terminal\n  add -o FILE");
    }
    run_with_key<PublicKey>(arguments, pk, encrypt_file);
    return success;
}

Status decrypt(const Arguments& arguments) {
    try {
        run_with_key<SecretKey>(arguments, arguments.get("sk"), decrypt_file);
    } catch (const DecryptionError& error) {
        tell(error.what());
        return check_failed;
    }
    return success;
}

std::vector<Option> options_after(const Option& key) {
    return {key,
            {"output,o", "OUT", "where the result goes; by default standard output"},
            optional_params_option(),
            force_option(),
            engine_option(),
            back_end_option()};
}

}  // namespace

Command encrypt_command() {
    return {"encrypt",
            "--pk FILE [-o OUT] [IN]",
            "Encrypt a file of any size, or standard input, to a key's owner",
            "--pk alice.pub -o letter.enc letter.txt",
            options_after({"pk", "FILE", "the recipient's public key"}),
            encrypt,
            {"IN"}};
}

Command decrypt_command() {
    return {"decrypt",
            "--sk FILE [-o OUT] [IN]",
            "Decrypt such a file, and check that it is whole and unaltered",
            "--sk alice.key -o received.txt letter.enc",
            options_after({"sk", "FILE", "your secret key"}),
            decrypt,
            {"IN"}};
}

}  // namespace ntru::app
