#include "common/key_options.hpp"

#include <algorithm>
#include <array>

#include "ntru/text.hpp"

namespace ntru::app {

Option format_option() {
    return {"format", "F", "what to write: pem (the default), raw or hex; any of them is read"};
}

Option force_option() { return {"force", "", "overwrite files that exist"}; }

Option optional_params_option() {
    return {"params,p", "SET", "the set; raw and hex files need it, and a PEM file must match it"};
}

Format format_of(const Arguments& arguments) {
    constexpr std::array formats{Format::pem, Format::raw, Format::hex};
    return formats.at(arguments.choice("format", {"pem", "raw", "hex"}));
}

Overwrite overwrite_of(const Arguments& arguments) {
    return arguments.has("force") ? Overwrite::yes : Overwrite::no;
}

void check_paths(const Arguments& arguments, const std::vector<std::string>& outputs,
                 std::vector<std::string> inputs) {
    if (arguments.has("params")) inputs.push_back(arguments.get("params"));
    if (std::ranges::count(inputs, "-") > 1) {
        throw Error("standard input can hold only one of the inputs\n  give the others as files");
    }
    check_outputs(outputs, inputs, overwrite_of(arguments));
}

KeyFile read_key_file(const std::string& path, std::optional<Content> content,
                      const Arguments& arguments) {
    const std::optional<ParameterSet> set = optional_set(arguments);
    KeyFile file =
        with_progress("checking the file", [&] { return KeyFile::read(path, content, set); });
    if (const auto warning = file.warning()) tell("warning: " + printable(path) + ": " + *warning);
    return file;
}

}  // namespace ntru::app
