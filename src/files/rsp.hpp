// The records of NIST's .rsp files, whatever their fields.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ntru/random.hpp"

namespace ntru::rsp {

/// The names of a record's parts, beginning with these two. One that ends in "len" is a number.
using Names = std::span<const std::string_view>;
inline constexpr std::size_t count = 0;
inline constexpr std::size_t seed = 1;

struct Record {
    std::vector<std::size_t> numbers;
    std::vector<SecretBytes> bytes;
    std::vector<std::size_t> lines;  // 0 for a part that is not there.

    explicit Record(Names names)
        : numbers(names.size()), bytes(names.size()), lines(names.size()) {}

    bool has(std::size_t part) const { return lines[part] != 0; }
    std::size_t last_line() const;
    void set(std::size_t part, ByteView value) { bytes[part].assign(value.begin(), value.end()); }
};

/// A line for each part, and an empty one.
std::string text_of(const Record& record, Names names);

/// What the records' seeds are drawn from. An empty `master_seed` stands for 00 01 ... 2F.
SeededRandom seed_source(ByteView master_seed);

/// Hands out one record at a time, so that memory stays near the size of the file.
class Reader {
public:
    /// `program` prints such files.
    Reader(const std::string& path, Names names, std::string_view program);

    /// Throws if the file is malformed or has no records.
    std::optional<Record> next();

    /// Throws if the part is missing or empty.
    void require(const Record& record, std::size_t part) const;

private:
    [[noreturn]] void refuse(std::size_t line, std::string_view problem) const;
    bool add(std::string_view line, Record& record) const;

    std::string name_;
    Names names_;
    std::string_view program_;
    SecretBytes text_;
    std::string_view rest_;
    std::size_t line_ = 1;
    std::size_t records_read_ = 0;
};

/// The cause of a mismatch if `is_sound` holds for the record that showed it and for all that
/// follow. `verb` is what a sound record does.
std::optional<std::string> replay_alone_differs(Reader& reader, const Record& record,
                                                const std::function<bool(const Record&)>& is_sound,
                                                std::string_view verb);

}  // namespace ntru::rsp
