// Keeping Ctrl-C and its like from leaving a file half written.
#pragma once

#include <csignal>
#include <filesystem>
#include <mutex>

namespace ntru {

/// Holds back the signals that would end the process between two steps.
class SignalPause {
public:
    SignalPause();
    SignalPause(const SignalPause&) = delete;
    ~SignalPause();

    /// Whether somebody has asked the process to stop since the pause began. A step that waits for
    /// another program must then give up.
    bool is_interrupted() const;

private:
    sigset_t before_{};
};

/// While it lives, a signal that ends the process removes the file first. A signal that the program
/// handles or ignores is left to it. One file at a time is covered; others are not.
class RemovalOnSignal {
public:
    explicit RemovalOnSignal(const std::filesystem::path& file);
    RemovalOnSignal(const RemovalOnSignal&) = delete;
    ~RemovalOnSignal();

private:
    std::unique_lock<std::mutex> turn_;
};

}  // namespace ntru
