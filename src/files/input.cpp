#include "files/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cerrno>

#include "core/secret.hpp"
#include "files/descriptor.hpp"
#include "ntru/error.hpp"
#include "ntru/input.hpp"
#include "ntru/text.hpp"

namespace ntru {

std::string input_name(const std::string& path) {
    return path == "-" ? "standard input" : printable(path);
}

InputFile::InputFile(const std::string& path, std::string_view kind)
    : name_(input_name(path)),
      kind_(kind),
      file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY)) {
    if (!file_.is_open()) refuse(errno);
}

std::size_t InputFile::fill(MutableByteView out) const {
    std::size_t size = 0;
    while (size < out.size()) {
        const ssize_t count = read(file_.get(), out.data() + size, out.size() - size);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) refuse(errno);
        if (count > 0) size += static_cast<std::size_t>(count);
    }
    return size;
}

void InputFile::refuse(int error) const {
    throw Error(fmt::format("{}: cannot read it: {}\n  give the path of {} that you may read",
                            name_, system_message(error), kind_));
}

SecretBytes read_input(const std::string& path, std::size_t limit, std::string_view kind) {
    const InputFile file{path, kind};
    SecretBytes bytes;
    for (std::size_t size = 0; size <= limit;) {
        const std::size_t room = std::max<std::size_t>(4 * size, 4096);
        bytes.resize(room >= limit ? limit + 1 : room);
        size += file.fill(MutableByteView{bytes}.subspan(size));
        if (size < bytes.size()) {
            bytes.resize(size);
            return bytes;
        }
    }
    throw Error(
        fmt::format("{}: it is larger than {} KiB, the limit for {}\n  check that it is the "
                    "file you meant",
                    input_name(path), limit / 1024, kind));
}

ByteOrderMark byte_order_mark(ByteView file) {
    // Of a raw secret key this reveals only whether it begins like a mark.
    const auto begins_with = [file](std::string_view mark) {
        return file.size() >= mark.size() && same_bytes(file.first(mark.size()), as_bytes(mark));
    };
    if (begins_with("\xef\xbb\xbf")) return ByteOrderMark::utf8;
    if (begins_with("\xff\xfe")) return ByteOrderMark::utf16_little;
    if (begins_with("\xfe\xff")) return ByteOrderMark::utf16_big;
    return ByteOrderMark::none;
}

SecretBytes ascii_text(ByteView file) {
    const ByteOrderMark mark = byte_order_mark(file);
    if (mark == ByteOrderMark::none) return {file.begin(), file.end()};
    if (mark == ByteOrderMark::utf8) return {file.begin() + 3, file.end()};

    const std::size_t high = mark == ByteOrderMark::utf16_little ? 1 : 0;
    SecretBytes text(file.size() / 2 - 1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const ByteView unit = file.subspan(2 + 2 * i, 2);
        text[i] = static_cast<std::uint8_t>(unit[1 - high] | nonzero_mask(unit[high]));
    }
    return text;
}

SecretBytes read_start(const std::string& path, std::size_t limit) {
    SecretBytes bytes(limit);
    bytes.resize(InputFile{path, "a file"}.fill(bytes));
    return bytes;
}

void read_pieces(const std::string& path, const std::function<void(ByteView)>& take) {
    const InputFile file{path, "a file"};
    SecretBytes piece(64 << 10);
    for (std::size_t size = piece.size(); size == piece.size();) {
        size = file.fill(piece);
        take(ByteView{piece}.first(size));
    }
}

std::string read_text(const std::string& path, std::size_t limit_kib) {
    const SecretBytes file = read_input(path, limit_kib * 1024, "a text file");
    return std::string(as_text(ascii_text(file)));
}

}  // namespace ntru
