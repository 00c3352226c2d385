// Preloaded, it makes every file system lack O_TMPFILE, as FAT and NFS do.
#include <linux/fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

extern "C" int open64(const char* path, int flags, unsigned mode) {
    if ((flags & O_TMPFILE) == O_TMPFILE) {
        errno = EOPNOTSUPP;
        return -1;
    }
    return static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, flags | O_LARGEFILE, mode));
}

extern "C" int open(const char* path, int flags, unsigned mode) {
    return open64(path, flags, mode);
}
