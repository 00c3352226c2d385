#include "ntru-compare/contenders/child_program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <thread>

#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

constexpr std::size_t most_output = 16 << 20;

// Unlike a pipe, a file neither blocks its writer nor waits for whoever inherited it.
class Capture {
public:
    Capture() {
        if (!file_) throw Error("there is no room for a temporary file");
    }

    int descriptor() const { return fileno(file_.get()); }

    std::size_t size() const {
        struct stat facts {};
        fstat(descriptor(), &facts);
        return static_cast<std::size_t>(facts.st_size);
    }

    std::string text() const {
        std::string text(std::min(size(), most_output), '\0');
        if (std::fseek(file_.get(), 0, SEEK_SET) != 0) return {};
        text.resize(std::fread(text.data(), 1, text.size(), file_.get()));
        return text;
    }

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    std::unique_ptr<std::FILE, Close> file_{std::tmpfile()};
};

pid_t start(std::string program, std::string argument, const Capture& out, const Capture& errors) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, out.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
    const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
    pid_t child = 0;
    const int error = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw Error(fmt::format("it cannot start: {}", std::strerror(error)));
    return child;
}

std::string last_line(std::string text) {
    text.erase(text.find_last_not_of('\n') + 1);
    return printable(text.substr(text.rfind('\n') + 1, 200));
}

}  // namespace

std::string output_of(const std::string& program, const std::string& argument,
                      std::chrono::seconds patience) {
    const Capture out;
    const Capture errors;
    const pid_t child = start(program, argument, out, errors);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        const bool floods = out.size() + errors.size() > most_output;
        if (floods || std::chrono::steady_clock::now() > deadline) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            throw Error(floods ? "it printed without end"
                               : fmt::format("it took over {} s; --patience allows more",
                                             patience.count()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    if (WIFSIGNALED(status))
        throw Error(fmt::format("it crashed ({})", strsignal(WTERMSIG(status))));
    if (WEXITSTATUS(status) == 0) return out.text();
    const std::string words = last_line(errors.text());
    throw Error(
        fmt::format("it exited with {}{}", WEXITSTATUS(status), words.empty() ? "" : ": " + words));
}

}  // namespace ntru::app
