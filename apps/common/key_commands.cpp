#include "common/key_commands.hpp"

#include <fmt/format.h>

#include <array>

#include "ntru/text.hpp"

namespace ntru::app {
namespace {

std::vector<Option> joined(std::vector<Option> options, const std::vector<Option>& more) {
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

template <bool signing>
Status list(const Arguments& arguments) {
    const auto level = arguments.number("level", 1, 5);
    std::vector<Json> report;
    Table table{{"set", "level", "public key", "secret key", signing ? "signature" : "ciphertext",
                 "ring", "labels"}};
    for (const ParameterSet& set : built_in_sets(signing)) {
        if (level && set.nist_level() != level) continue;
        const Sizes& sizes = set.sizes();
        const std::optional<int> claim = set.nist_level();
        report.push_back(Json::object(json_of(set)));
        table.push_back({set.name(), claim ? std::to_string(*claim) : "-",
                         std::to_string(sizes.public_key), std::to_string(sizes.secret_key),
                         std::to_string(sent_bytes(set)), set.ring(), label_names(set)});
    }
    print(arguments.has("json") ? Json::array(report).text() : laid_out(table));
    return success;
}

Json json_report(Json::Members members, const KnownAnswerReport& report) {
    std::vector<Json> dialects;
    dialects.reserve(report.dialects.size());
    for (const auto dialect : report.dialects) dialects.emplace_back(dialect_name(dialect));
    const auto& wrong = report.mismatch;
    members.emplace_back("passed", !wrong);
    members.emplace_back("records", report.records);
    members.emplace_back("dialects", Json::array(dialects));
    members.emplace_back("mismatch", wrong ? Json::object({{"count", wrong->count},
                                                           {"line", wrong->line},
                                                           {"field", wrong->field}})
                                           : Json());
    return Json::object(members);
}

}  // namespace

void warn_if_seeded(const Arguments& arguments) {
    if (arguments.has("seed")) tell("warning: anyone who knows or guesses --seed has the secret");
}

std::vector<Option> keygen_options(const std::vector<Option>& engine_options) {
    return joined({params_option(),
                   family_option(),
                   least_level_option(),
                   {"pk", "FILE", "where the public key goes"},
                   {"sk", "FILE", "where the secret key goes; only you can read it"},
                   format_option(),
                   force_option(),
                   seed_option()},
                  engine_options);
}

std::vector<Option> pubkey_options(const std::vector<Option>& engine_options) {
    return joined({{"sk", "FILE", "your secret key"},
                   {"pk", "FILE", "where the public key goes"},
                   optional_params_option(),
                   format_option(),
                   force_option()},
                  engine_options);
}

Status convert_file(const Arguments& arguments, const std::string& third_type,
                    Content third_content, const std::function<void(KeyFile&)>& change) {
    const std::string& in = arguments.get("IN");
    const std::string& out = arguments.get("OUT");
    const Format format = format_of(arguments);
    check_paths(arguments, {out}, {in});
    std::optional<Content> content;
    if (arguments.has("type")) {
        const std::array contents{Content::public_key, Content::secret_key, third_content};
        content = contents.at(arguments.choice("type", {"pk", "sk", third_type}));
    }
    KeyFile file = read_key_file(in, content, arguments);
    warn_about(file.set);
    if (change) change(file);
    write_outputs({file.output(out, format)}, overwrite_of(arguments));
    return success;
}

Command list_command(bool signing) {
    return {"list",
            "[--level N]",
            "List the built-in sets, with their sizes in bytes",
            signing ? "--level 5" : "--level 3",
            {{"level", "N", "only the sets that claim this NIST level"}, json_option()},
            signing ? list<true> : list<false>};
}

Status print_records(const Arguments& arguments, const ParameterSet& set, std::int64_t most,
                     const std::function<std::string()>& next_record) {
    if (arguments.has("json")) {
        throw Error("--json is for the report of --check\n  leave it out to print records");
    }
    const std::int64_t count = arguments.number("count", 1, most).value_or(100);
    const Progress progress{"making records"};
    print(fmt::format("# {}\n\n", set.name()));
    for (std::int64_t i = 0; i < count; ++i) print(next_record());
    return success;
}

Status check_records(const Arguments& arguments, const ParameterSet& set, Json::Members about,
                     const std::function<KnownAnswerDiagnosis(const std::string& path)>& check,
                     std::string (*method)(const KnownAnswerReport&)) {
    for (const char* option : {"count", "seed", "dialect"}) {
        if (arguments.has(option)) {
            throw Error(
                fmt::format("--{} does not go with --check, which takes all from the file\n"
                            "  leave it out",
                            option));
        }
    }
    const std::string& path = arguments.get("check");
    const auto [report, cause] = with_progress("checking records", [&] { return check(path); });

    about.emplace_back("cause", cause);
    if (arguments.has("json")) print(json_report(std::move(about), report).text());
    if (const auto& wrong = report.mismatch) {
        const char* const guess =
            report.records == 0 ? "\n  check that the file is for this set" : "";
        tell(fmt::format("{}:{}: record {} differs in {} from {}{}", printable(path), wrong->line,
                         wrong->count, wrong->field, set.name(), cause ? "\n  " + *cause : guess));
        return check_failed;
    }
    if (!arguments.has("json")) {
        print(fmt::format("{}: {} {} {}, {}\n", printable(path), report.records,
                          report.records == 1 ? "record matches" : "records match", set.name(),
                          method(report)));
    }
    return success;
}

}  // namespace ntru::app
