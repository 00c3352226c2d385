#include "common/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <system_error>
#include <thread>

#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

std::string program_name;
std::mutex terminal;
bool progress_is_showing = false;

// The caller holds `terminal`.
void erase_progress() {
    if (progress_is_showing) std::fputs("\r\033[K", stderr);
    progress_is_showing = false;
}

}  // namespace

void print(std::string_view text) {
    const std::lock_guard lock{terminal};
    if (progress_is_showing && isatty(STDOUT_FILENO) != 0) erase_progress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() &&
        std::fflush(stdout) == 0) {
        return;
    }
    const int error = errno;
    if (error == EPIPE) throw ReaderLeft{};
    throw Error(
        fmt::format("standard output: cannot write it: {}\n  make room, or send it elsewhere",
                    std::generic_category().message(error)));
}

void speak_as(std::string program) { program_name = std::move(program); }

void tell(std::string_view message) {
    std::string text = program_name + ": ";
    while (!message.empty()) {
        const std::string_view line = message.substr(0, message.find('\n'));
        text += printable(line) + '\n';
        message.remove_prefix(std::min(line.size() + 1, message.size()));
    }
    const std::lock_guard lock{terminal};
    erase_progress();
    std::fputs(text.c_str(), stderr);
}

void show_progress(const std::string& text) {
    if (isatty(STDERR_FILENO) == 0) return;
    const std::lock_guard lock{terminal};
    std::fputs(("\r\033[K" + text).c_str(), stderr);
    progress_is_showing = true;
}

std::string laid_out(const Table& table) {
    struct Column {
        std::size_t width = 0;
        bool numeric = true;
    };
    std::vector<Column> columns;
    for (const auto& row : table) {
        columns.resize(std::max(columns.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            columns[i].width = std::max(columns[i].width, row[i].size());
            columns[i].numeric &= &row == &table.front() ||
                                  row[i].find_first_not_of("0123456789.-%") == std::string::npos;
        }
    }
    std::string text;
    for (const auto& row : table) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += columns[i].numeric ? fmt::format("{:>{}}  ", row[i], columns[i].width)
                                       : fmt::format("{:<{}}  ", row[i], columns[i].width);
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

struct Progress::Ticker {
    bool finished = false;
    std::condition_variable wake;
    std::thread thread;

    void tick(const std::string& activity) {
        // Signals must go to the thread that knows when it is safe to stop.
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, nullptr);

        std::unique_lock lock{terminal};
        for (int seconds = 1;
             !wake.wait_for(lock, std::chrono::seconds{1}, [this] { return finished; });
             ++seconds) {
            std::fputs(fmt::format("\r\033[K{}... {} s", activity, seconds).c_str(), stderr);
            progress_is_showing = true;
        }
        erase_progress();
    }
};

Progress::Progress(std::string activity) {
    if (isatty(STDERR_FILENO) == 0) return;
    ticker_ = std::make_unique<Ticker>();
    ticker_->thread = std::thread{&Ticker::tick, ticker_.get(), std::move(activity)};
}

Progress::~Progress() {
    if (!ticker_) return;
    {
        const std::lock_guard lock{terminal};
        ticker_->finished = true;
    }
    ticker_->wake.notify_one();
    ticker_->thread.join();
}

}  // namespace ntru::app
