#include "common/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <new>

#include "common/console.hpp"
#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

std::string help_of(const Program& program) {
    Table commands;
    for (const Command& command : program.commands) {
        commands.push_back({"", command.name, command.summary});
    }
    return fmt::format(
        "{1}\n\nUsage: {0} COMMAND [OPTIONS]\n\nCommands:\n{2}\n"
        "`{0} COMMAND --help` explains one, and `{0} --version` prints the version.\n\n"
        "Example:\n  {0} {3} {4}\n",
        program.name, program.summary, laid_out(commands), program.commands.front().name,
        program.commands.front().example);
}

std::string help_of(const Program& program, const Command& command) {
    return fmt::format("{2}\n\nUsage: {0} {1} {3}\n\n{4}\nExample:\n  {0} {1} {5}\n", program.name,
                       command.name, command.summary, command.usage, describe_options(command),
                       command.example);
}

const Command& find_command(const Program& program, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : program.commands) {
        if (command.name == name) return command;
        names.push_back(command.name);
    }
    throw Error(fmt::format(
        "there is no command \"{}\"{}\n  `{} --help` lists them; options go after the command",
        printable(name), suggestion(name, names), program.name));
}

Status dispatch(const Program& program, const std::vector<std::string>& words) {
    if (words.empty()) {
        tell("a command is missing\n\n" + help_of(program));
        return bad_input;
    }
    const std::string& first = words.front();
    if (first == "--version") {
        print(fmt::format("{} {}\n", program.name, NTRU_VERSION));
    } else if (first == "--help" || first == "-h" || first == "help") {
        print(words.size() > 1 ? help_of(program, find_command(program, words[1]))
                               : help_of(program));
    } else {
        const Command& command = find_command(program, first);
        const Arguments arguments{command, {words.begin() + 1, words.end()}};
        if (!arguments.has("help")) return command.run(arguments);
        print(help_of(program, command));
    }
    return success;
}

std::string_view cure_on_a_command_line(ErrorCode code) {
    switch (code) {
        case ErrorCode::file_exists:
            return "choose another name, or overwrite it with --force";
        case ErrorCode::set_not_given:
            return "name the set with -p";
        case ErrorCode::content_not_given:
            return "say which, with --type";
        case ErrorCode::unknown_set:
            return "`ntru-kem list` and `ntru-sign list` show the built-in sets";
        case ErrorCode::set_signs:
            return "use it with ntru-sign, or choose a set from `ntru-kem list`";
        case ErrorCode::set_does_not_sign:
            return "use it with ntru-kem, or choose a set from `ntru-sign list`, such as falcon512";
        case ErrorCode::needs_ntl_engine:
            return "ask for that engine with --engine ntl";
        case ErrorCode::no_such_engine:
            return "ask for --engine auto";
        case ErrorCode::message_too_long:
            return "`ntru-kem encrypt` takes any set and any length";
        case ErrorCode::factors_not_found:
            return "give them with --factors";
        case ErrorCode::stuck_random:
            return "give another --seed, or none";
        default:
            return {};
    }
}

// A file must never inherit the number of a standard stream that was closed. Each stand-in is
// opened the wrong way round, so that using it still fails.
void occupy_standard_streams() {
    for (int stream = 0; stream <= 2; ++stream) {
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
    }
}

}  // namespace

int run(const Program& program, int argc, char** argv) {
    occupy_standard_streams();
    // A closed pipe or a size limit becomes an error from write, which can be cleaned up after.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    speak_as(program.name);
    try {
        return dispatch(program, {argv + std::min(argc, 1), argv + argc});
    } catch (const ReaderLeft&) {
        // As with `| head`: nobody wants a message.
    } catch (const std::bad_alloc&) {
        tell("out of memory\n  free some, or raise this process's limit");
    } catch (const Error& error) {
        tell(error.with_cure(cure_on_a_command_line(error.code())));
    } catch (const std::exception& error) {
        tell(error.what());
    }
    return bad_input;
}

}  // namespace ntru::app
