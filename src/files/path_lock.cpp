#include "files/path_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

#include "core/words.hpp"
#include "files/codecs.hpp"
#include "files/input.hpp"
#include "symmetric/hash.hpp"

namespace ntru {

PathLock::PathLock(const std::filesystem::path& path) {
    Bytes tag(8);  // A digest, since the path's own name may already be as long as a name can be.
    shake128(tag, {as_bytes(folded(path.filename().string()))});
    name_ = path.parent_path() / ".ntru-lock-";
    name_ += as_text(hex_digits(tag, LetterCase::lower));
}

PathLock::~PathLock() {
    if (held_.is_open()) unlink(name_.c_str());
}

bool PathLock::try_lock() {
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    // NFS locks only a file that is open for writing, but another user's may be closed to that.
    Descriptor file{open(name_.c_str(), flags | O_RDWR | O_CREAT, 0666)};
    if (!file.is_open()) file = Descriptor{open(name_.c_str(), flags | O_RDONLY)};
    if (!file.is_open()) return true;
    if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;

    // The last holder may have removed the file since it was opened here.
    struct stat opened {};
    struct stat named {};
    if (fstat(file.get(), &opened) != 0 || lstat(name_.c_str(), &named) != 0 ||
        opened.st_ino != named.st_ino) {
        return false;
    }
    held_ = std::move(file);
    return true;
}

}  // namespace ntru
