#include "files/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>

#include "files/codecs.hpp"
#include "files/descriptor.hpp"
#include "files/input.hpp"
#include "files/path_lock.hpp"
#include "files/signals.hpp"
#include "ntru/error.hpp"
#include "ntru/random.hpp"
#include "ntru/text.hpp"

namespace ntru {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;
static_assert(sizeof(off_t) == 8, "files of 2 GiB need _FILE_OFFSET_BITS=64");

bool is_standard_output(const std::string& path) { return path == "-" || path == "/dev/stdout"; }

std::string output_name(const std::string& path) {
    return is_standard_output(path) ? "standard output" : printable(path);
}

[[noreturn]] void refuse_write(const std::string& path, int error) {
    if (error == EEXIST)
        throw Error(ErrorCode::file_exists, output_name(path) + ": it exists already");
    std::string_view cure = "name a file in a folder that exists and that you may write to";
    if (error == ENOSPC || error == EDQUOT || error == EFBIG)
        cure = "make room, or write elsewhere";
    if (error == EINTR) cure = "no file was changed, so run it again";
    if (error == EPIPE || error == EBADF) cure = "keep its reader open, or write to a file";
    throw Error(fmt::format("{}: cannot write it: {}\n  {}", output_name(path),
                            system_message(error), cure));
}

std::optional<Status> status_of(const std::string& path, int standard_stream) {
    Status status{};
    const int result = path == "-" ? fstat(standard_stream, &status) : stat(path.c_str(), &status);
    if (result != 0) return std::nullopt;
    return status;
}

bool is_stream(const std::string& path) {
    const auto status = status_of(path, STDOUT_FILENO);
    return is_standard_output(path) ||
           (status && (S_ISCHR(status->st_mode) || S_ISFIFO(status->st_mode)));
}

// Symbolic links are followed, so that replacing a file does not cut a link to it. The result does
// not depend on whether the file is there, since another program may be replacing it.
fs::path destination_of(const std::string& path) {
    constexpr int most_links = 40;
    std::error_code error, not_a_link;
    fs::path file = fs::absolute(path, error);
    for (int links = 0; !error; ++links) {
        if (links == most_links) refuse_write(path, ELOOP);
        const fs::path target = fs::read_symlink(file, not_a_link);
        if (not_a_link) break;
        file = file.parent_path() / target;
    }
    if (!error) file = fs::weakly_canonical(file.parent_path(), error) / file.filename();
    if (error) refuse_write(path, error.value());
    return file;
}

// Two files that another program has just replaced may have had one inode in turn, so the path
// that had it first is asked again.
bool is_still(const Status& status, const std::string& path) {
    const auto now = status_of(path, STDOUT_FILENO);
    return now && now->st_dev == status.st_dev && now->st_ino == status.st_ino;
}

std::string identity_of(const Status& status) {
    return fmt::format("{}:{}", status.st_dev, status.st_ino);
}

void check_file_output(const std::string& path, Overwrite overwrite) {
    const fs::path destination = destination_of(path);
    Status status{};
    if (lstat(destination.c_str(), &status) == 0) {
        if (S_ISDIR(status.st_mode)) refuse_write(path, EISDIR);
        if (!S_ISREG(status.st_mode)) refuse_write(path, EINVAL);
    } else if (errno != ENOENT) {
        refuse_write(path, errno);
    }
    // A link to nothing counts too: somebody else may have chosen where it leads.
    if (overwrite == Overwrite::no && lstat(path.c_str(), &status) == 0) refuse_write(path, EEXIST);
    if (access(destination.parent_path().c_str(), W_OK | X_OK) != 0) refuse_write(path, errno);
}

constexpr int wait_step_ms = 10;

// One output on its way. The steps run in the order of their declarations.
class Delivery {
public:
    // Opening a pipe waits for its reader, so it happens while signals still work.
    explicit Delivery(const Output& output) : output_(output), stream_(is_stream(output.path)) {
        if (!stream_) {
            destination_ = destination_of(output.path);
            return;
        }
        file_ = Descriptor{is_standard_output(output.path)
                               ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                               : open(output.path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY)};
        require(file_.is_open());
    }

    const std::string& path() const { return output_.path; }
    const fs::path& destination() const { return destination_; }  // Empty for a stream.

    // A file without a name vanishes with the process. Not every file system has them.
    void create(bool in_pieces) {
        if (stream_) return;
        const mode_t mode = output_.secret ? 0600 : 0666;
#ifdef O_TMPFILE
        file_ = Descriptor{
            open(destination_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)};
#endif
        if (!file_.is_open() || access(unnamed_path().c_str(), F_OK) != 0) {
            const fs::path name = spare_name("new");
            if (in_pieces) removal_.emplace(name);
            file_ = Descriptor{open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode)};
            require(file_.is_open());
            staged_ = name;
        }
    }

    void write_bytes(ByteView rest) const {
        while (!rest.empty()) {
            const ssize_t count = write(file_.get(), rest.data(), rest.size());
            require(count > 0 || errno == EINTR);
            if (count > 0) rest = rest.subspan(static_cast<std::size_t>(count));
        }
    }

    void stage() {
        if (stream_) return;
        write_bytes(output_.bytes);
        require(fsync(file_.get()) == 0);
    }

    // Keeps the old file under a spare name. It may stay in place only if nothing depends on it.
    void set_aside(bool may_stay) {
        if (stream_) return;
        const fs::path name = spare_name("old");
        if ((may_stay && link(destination_.c_str(), name.c_str()) == 0) ||
            rename(destination_.c_str(), name.c_str()) == 0) {
            backup_ = name;
        } else {
            require(errno == ENOENT);
        }
    }

    void publish(const SignalPause& pause) {
        if (stream_) return write_to_stream(pause);
        if (backup_.empty()) {
            require(staged_.empty() ? link_unnamed(destination_) : rename_staged_to_new_name());
        } else {
            if (staged_.empty()) require(link_unnamed(staged_ = spare_name("new")));
            require(rename(staged_.c_str(), destination_.c_str()) == 0);
        }
        published_ = true;
        // So that the order survives a power cut too. Some file systems cannot sync a folder.
        const Descriptor folder{open(destination_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)};
        if (folder.is_open()) fsync(folder.get());
    }

    void withdraw() const noexcept {
        if (published_) unlink(destination_.c_str());
    }

    void restore() noexcept {
        // If even that fails, the spare name is all that keeps the old file.
        if (!backup_.empty() && rename(backup_.c_str(), destination_.c_str()) != 0) backup_.clear();
    }

    void tidy() const noexcept {
        if (!staged_.empty()) unlink(staged_.c_str());
        if (!backup_.empty()) unlink(backup_.c_str());
    }

private:
    void require(bool success) const {
        if (!success) refuse_write(output_.path, errno);
    }

    // A write that blocked would be deaf to Ctrl-C. A pipe that polls ready takes PIPE_BUF bytes.
    void write_to_stream(const SignalPause& pause) const {
        for (ByteView rest = output_.bytes; !rest.empty();) {
            pollfd stream{file_.get(), POLLOUT, 0};
            if (poll(&stream, 1, wait_step_ms) > 0) {
                const std::size_t size = std::min<std::size_t>(rest.size(), PIPE_BUF);
                write_bytes(rest.first(size));
                rest = rest.subspan(size);
            } else if (pause.is_interrupted()) {
                refuse_write(output_.path, EINTR);
            }
        }
    }

    fs::path spare_name(std::string_view role) const {
        Bytes tag(8);
        SystemRandom{}.draw(tag);
        return destination_.parent_path() /
               fmt::format(".ntru-{}-{}", role, as_text(hex_digits(tag, LetterCase::lower)));
    }

    std::string unnamed_path() const { return fmt::format("/proc/self/fd/{}", file_.get()); }

    bool link_unnamed(const fs::path& name) const {
        return linkat(AT_FDCWD, unnamed_path().c_str(), AT_FDCWD, name.c_str(),
                      AT_SYMLINK_FOLLOW) == 0;
    }

    // FAT has no links and NFS no exclusive rename, so try both.
    bool rename_staged_to_new_name() const {
#ifdef RENAME_NOREPLACE
        if (renameat2(AT_FDCWD, staged_.c_str(), AT_FDCWD, destination_.c_str(),
                      RENAME_NOREPLACE) == 0) {
            return true;
        }
#endif
        return link(staged_.c_str(), destination_.c_str()) == 0;
    }

    const Output& output_;
    bool stream_;
    bool published_ = false;
    Descriptor file_;
    fs::path destination_;
    fs::path staged_;
    fs::path backup_;
    std::optional<RemovalOnSignal> removal_;
};

// Every program locks in the same order, so no two wait for each other.
std::vector<PathLock> lock_files(const std::deque<Delivery>& deliveries, const SignalPause& pause) {
    constexpr int patience_ms = 10'000;
    std::map<fs::path, const Delivery*> by_lock;
    for (const Delivery& delivery : deliveries) {
        if (delivery.destination().empty()) continue;
        by_lock.emplace(PathLock{delivery.destination()}.name(), &delivery);
    }
    std::vector<PathLock> locks;
    for (const auto& [name, delivery] : by_lock) {
        const std::string& path = delivery->path();
        PathLock& lock = locks.emplace_back(delivery->destination());
        for (int waited_ms = 0; !lock.try_lock(); waited_ms += wait_step_ms) {
            if (pause.is_interrupted()) refuse_write(path, EINTR);
            if (waited_ms >= patience_ms) {
                throw Error(output_name(path) +
                            ": another program is writing it\n  wait until that one has finished");
            }
            poll(nullptr, 0, wait_step_ms);
        }
    }
    return locks;
}

// With `produce` there is one output. It may take long, so signals work until it is staged.
void deliver(const std::vector<Output>& outputs, Overwrite overwrite,
             const std::function<void(const Sink&)>& produce) {
    std::vector<std::string> paths;
    paths.reserve(outputs.size());
    for (const Output& output : outputs) paths.push_back(output.path);
    check_outputs(paths, {}, overwrite);
    std::deque<Delivery> deliveries(outputs.begin(), outputs.end());

    std::optional<SignalPause> pause;
    std::vector<PathLock> locks;
    try {
        if (!produce) pause.emplace();
        for (Delivery& delivery : deliveries) {
            delivery.create(produce != nullptr);
            if (produce) produce([&](ByteView piece) { delivery.write_bytes(piece); });
            delivery.stage();
        }
        if (produce) pause.emplace();
        locks = lock_files(deliveries, pause.value());
        if (overwrite == Overwrite::yes) {
            // Last first: an old public key must not meet a new secret key.
            for (std::size_t i = deliveries.size(); i-- > 0;) deliveries[i].set_aside(i == 0);
        }
        for (Delivery& delivery : deliveries) delivery.publish(pause.value());
    } catch (...) {
        for (std::size_t i = deliveries.size(); i-- > 0;) deliveries[i].withdraw();
        for (Delivery& delivery : deliveries) delivery.restore();
        for (const Delivery& delivery : deliveries) delivery.tidy();
        throw;
    }
    for (const Delivery& delivery : deliveries) delivery.tidy();
}

}  // namespace

void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs,
                   Overwrite overwrite) {
    struct Use {
        std::string path;
        bool is_input;
    };
    std::map<std::string, Use> uses;
    for (const std::string& path : inputs) {
        const auto status = status_of(path, STDIN_FILENO);
        if (status && S_ISREG(status->st_mode)) uses.emplace(identity_of(*status), Use{path, true});
    }
    for (const std::string& path : outputs) {
        if (path.empty()) throw Error("an output's file name is empty\n  give a path, or -");
        const auto status = status_of(path, STDOUT_FILENO);
        if (status && S_ISCHR(status->st_mode)) continue;  // A terminal or /dev/null can take all.
        const auto [found, is_new] = uses.emplace(
            status ? identity_of(*status) : destination_of(path).string(), Use{path, false});
        const auto& [other, is_input] = found->second;
        if (is_new || (status && !is_input && !is_still(*status, other))) continue;
        throw Error(fmt::format("{}: it is also {}\n  give each output a file of its own",
                                output_name(path),
                                is_input ? "the input " + input_name(other) : "another output"));
    }
    for (const std::string& path : outputs) {
        if (!is_stream(path)) check_file_output(path, overwrite);
    }
}

void write_outputs(const std::vector<Output>& outputs, Overwrite overwrite) {
    deliver(outputs, overwrite, {});
}

void write_in_pieces(const std::string& path, bool secret, Overwrite overwrite,
                     const std::function<void(const Sink&)>& produce) {
    deliver({{path, {}, secret}}, overwrite, produce);
}

}  // namespace ntru
