// --format and --force, and the files that a command reads and writes.
#pragma once

#include <string>
#include <vector>

#include "common/command_line.hpp"
#include "common/console.hpp"
#include "common/set_options.hpp"
#include "ntru/key_files.hpp"

namespace ntru::app {

Option format_option();
Option force_option();
Option optional_params_option();

Format format_of(const Arguments& arguments);
Overwrite overwrite_of(const Arguments& arguments);

/// The path given for `name`, or "-" for a standard stream.
inline std::string path_or_stream(const Arguments& arguments, const std::string& name) {
    return arguments.has(name) ? arguments.get(name) : "-";
}

/// Refuses, before any work, paths that clash or cannot be written. The file of -p counts as an
/// input.
void check_paths(const Arguments& arguments, const std::vector<std::string>& outputs,
                 std::vector<std::string> inputs);

/// A file of the set of -p, if that was given. It shows the file's warning.
KeyFile read_key_file(const std::string& path, std::optional<Content> content,
                      const Arguments& arguments);

template <typename Key>
Key load_key(const std::string& path, const Arguments& arguments) {
    const KeyFile file = read_key_file(path, Key::kind, arguments);
    return Key{file.set, file.bytes};
}

}  // namespace ntru::app
