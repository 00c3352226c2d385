// Keeps two programs that write the same files from mixing their results.
#pragma once

#include <filesystem>

#include "files/descriptor.hpp"

namespace ntru {

/// A lock on a path, whether or not a file is there. The lock is on a hidden file beside it, since
/// replacing the path's own file would shed a lock on that. The system releases it after a kill.
class PathLock {
public:
    explicit PathLock(const std::filesystem::path& path);
    PathLock(PathLock&&) = default;
    PathLock& operator=(PathLock&&) = default;
    ~PathLock();

    /// The hidden file. Paths that differ only in case share one, since FAT takes them for one
    /// path.
    const std::filesystem::path& name() const { return name_; }

    /// False while another program holds it. Where the system has no locks, it is always true.
    bool try_lock();

private:
    std::filesystem::path name_;
    Descriptor held_;
};

}  // namespace ntru
