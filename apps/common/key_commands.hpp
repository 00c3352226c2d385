// What ntru-kem and ntru-sign do alike. `make` is make_kem or make_signer.
#pragma once

#include <functional>

#include "common/key_options.hpp"
#include "common/levels.hpp"
#include "ntru/known_answers.hpp"

namespace ntru::app {

void warn_if_seeded(const Arguments& arguments);

/// Each is followed by `engine_options`.
std::vector<Option> keygen_options(const std::vector<Option>& engine_options);
std::vector<Option> pubkey_options(const std::vector<Option>& engine_options);

template <auto make>
Status keygen(const Arguments& arguments) {
    const std::string& pk = arguments.get("pk");
    const std::string& sk = arguments.get("sk");
    const Format format = format_of(arguments);
    check_paths(arguments, {sk, pk}, {});
    const auto random = make_random(arguments);
    const auto scheme = make(chosen_set(arguments), arguments);
    warn_if_seeded(arguments);

    const KeyPair keys =
        with_progress("generating keys", [&] { return scheme.generate_keys(*random); });
    write_outputs({output_of(keys.secret_key, sk, format), output_of(keys.public_key, pk, format)},
                  overwrite_of(arguments));
    return success;
}

template <auto make>
Status pubkey(const Arguments& arguments) {
    const std::string& sk = arguments.get("sk");
    const std::string& pk = arguments.get("pk");
    const Format format = format_of(arguments);
    check_paths(arguments, {pk}, {sk});
    const auto key = load_key<SecretKey>(sk, arguments);
    const auto scheme = make(key.set(), arguments);
    const auto public_key =
        with_progress("deriving the public key", [&] { return scheme.public_key_of(key); });
    if (!public_key) {
        throw Error("a secret key of " + key.set().name() +
                    " does not determine its public key\n"
                    "  use the public key that keygen wrote, or make a new pair");
    }
    write_outputs({output_of(*public_key, pk, format)}, overwrite_of(arguments));
    return success;
}

/// Writes IN to OUT, after `change`. --type is pk, sk, or `third_type` for `third_content`.
Status convert_file(const Arguments& arguments, const std::string& third_type,
                    Content third_content, const std::function<void(KeyFile&)>& change = {});

/// `list`: the built-in sets that sign, or those that do not.
Command list_command(bool signing);

/// `kat`: prints --count records, of which there can be `most`.
Status print_records(const Arguments& arguments, const ParameterSet& set, std::int64_t most,
                     const std::function<std::string()>& next_record);

/// `kat --check`. `about` begins the JSON report, and `method` ends the line that reports a match.
Status check_records(const Arguments& arguments, const ParameterSet& set, Json::Members about,
                     const std::function<KnownAnswerDiagnosis(const std::string& path)>& check,
                     std::string (*method)(const KnownAnswerReport&));

inline const char* dialect_name(SeededRandom::Dialect dialect) {
    return dialect == SeededRandom::Dialect::nist ? "nist" : "pqclean";
}

}  // namespace ntru::app
