#include "files/signals.hpp"

#include <unistd.h>

#include <array>
#include <climits>

namespace ntru {
namespace {

constexpr std::array fatal_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};

std::mutex doomed_file_mutex;
std::array<char, PATH_MAX> doomed_file;  // Never freed, since a handler may run at any time.

void remove_and_die(int signal) {
    unlink(doomed_file.data());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void replace_handlers(void (*old_handler)(int), void (*new_handler)(int)) {
    for (const int signal : fatal_signals) {
        struct sigaction action {};
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != old_handler) continue;
        action.sa_handler = new_handler;
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace

SignalPause::SignalPause() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : fatal_signals) sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, &before_);
}

SignalPause::~SignalPause() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

bool SignalPause::is_interrupted() const {
    sigset_t pending;
    sigpending(&pending);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        // A signal that is held back stays pending even if it is ignored, as under nohup.
        struct sigaction action {};
        if (sigismember(&pending, signal) == 1 && sigismember(&before_, signal) == 0 &&
            sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
            return true;
        }
    }
    return false;
}

RemovalOnSignal::RemovalOnSignal(const std::filesystem::path& file)
    : turn_(doomed_file_mutex, std::try_to_lock) {
    // A longer path cannot be opened, and cutting it short would name another file.
    if (!turn_ || file.native().size() >= doomed_file.size()) return;
    doomed_file[file.native().copy(doomed_file.data(), doomed_file.size())] = '\0';
    replace_handlers(SIG_DFL, remove_and_die);
}

RemovalOnSignal::~RemovalOnSignal() {
    if (turn_) replace_handlers(remove_and_die, SIG_DFL);
}

}  // namespace ntru
