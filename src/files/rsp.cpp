#include "files/rsp.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "core/words.hpp"
#include "files/codecs.hpp"
#include "files/input.hpp"
#include "ntru/error.hpp"

namespace ntru::rsp {
namespace {

bool is_number(Names names, std::size_t part) {
    return part == count || names[part].ends_with("len");
}

}  // namespace

std::size_t Record::last_line() const { return std::ranges::max(lines); }

std::string text_of(const Record& record, Names names) {
    std::string text;
    for (std::size_t part = 0; part < names.size(); ++part) {
        text += is_number(names, part)
                    ? fmt::format("{} = {}\n", names[part], record.numbers[part])
                    : fmt::format("{} = {}\n", names[part],
                                  as_text(hex_digits(record.bytes[part], LetterCase::upper)));
    }
    return text + '\n';
}

SeededRandom seed_source(ByteView master_seed) {
    Bytes counting(SeededRandom::seed_size);
    std::iota(counting.begin(), counting.end(), 0);
    return SeededRandom{master_seed.empty() ? ByteView{counting} : master_seed};
}

Reader::Reader(const std::string& path, Names names, std::string_view program)
    : name_(input_name(path)),
      names_(names),
      program_(program),
      text_(ascii_text(read_input(path, 64 << 20, "a known-answer file"))),
      rest_(as_text(text_)) {}

std::optional<Record> Reader::next() {
    Record record{names_};
    record.numbers[count] = records_read_;
    while (!rest_.empty()) {
        const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
        const std::string_view whole_line = rest_.substr(0, end);
        const std::string_view line = trimmed(whole_line.substr(0, whole_line.find('#')));
        if (!line.empty() && !add(line, record)) break;
        rest_.remove_prefix(end);
        if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
        ++line_;
    }
    if (record.last_line() == 0) {
        if (records_read_ > 0) return std::nullopt;
        throw Error(fmt::format(
            "{}: it has no records\n  give a .rsp file, such as `{} kat` prints", name_, program_));
    }
    ++records_read_;
    return record;
}

void Reader::require(const Record& record, std::size_t part) const {
    if (!record.bytes[part].empty()) return;
    refuse(record.last_line(),
           fmt::format(
               "record {} has no {}\n  give a whole .rsp file; a .req file has no answers to check",
               record.numbers[count], names_[part]));
}

void Reader::refuse(std::size_t line, std::string_view problem) const {
    throw Error(fmt::format("{}:{}: {}", name_, line, problem));
}

// False if the line starts the next record.
bool Reader::add(std::string_view line, Record& record) const {
    const std::size_t equals = line.find('=');
    const auto name = std::ranges::find(
        names_, folded(trimmed(line.substr(0, std::min<std::size_t>(equals, 80)))));
    if (equals == std::string_view::npos || name == names_.end()) {
        refuse(line_, fmt::format("cannot read \"{}\"\n  each line must be a # comment or NAME = "
                                  "VALUE, for {} or {}",
                                  excerpt(line), fmt::join(names_.first(names_.size() - 1), ", "),
                                  names_.back()));
    }
    const auto part = static_cast<std::size_t>(name - names_.begin());
    if (record.has(part) || (part == count && record.last_line() != 0)) return false;
    record.lines[part] = line_;

    const std::string_view value = trimmed(line.substr(equals + 1));
    if (is_number(names_, part)) {
        const auto parsed =
            std::from_chars(value.data(), value.data() + value.size(), record.numbers[part]);
        if (parsed.ec != std::errc{} || parsed.ptr != value.data() + value.size()) {
            refuse(line_, fmt::format("{} cannot be read\n  write it as a whole number; a .req "
                                      "file has no answers to check",
                                      *name));
        }
        return true;
    }
    std::optional<SecretBytes> bytes = decode_hex(as_bytes(value));
    if (!bytes) {
        refuse(line_, fmt::format("{} is truncated or is not hex\n  write it as pairs of hex "
                                  "digits, on one line",
                                  *name));
    }
    if (part == seed && bytes->size() != SeededRandom::seed_size) {
        refuse(line_, fmt::format("the seed has {} bytes\n  give all 48, or leave the line out "
                                  "to check only what needs no randomness",
                                  bytes->size()));
    }
    record.bytes[part] = std::move(*bytes);
    return true;
}

std::optional<std::string> replay_alone_differs(Reader& reader, const Record& record,
                                                const std::function<bool(const Record&)>& is_sound,
                                                std::string_view verb) try {
    for (std::optional<Record> next = record; next; next = reader.next()) {
        if (!is_sound(*next)) return std::nullopt;
    }
    return fmt::format(
        "the records all {}, and only the replay from the seed differs\n"
        "  files from round 2 of NIST's process do that, since their code used its randomness in "
        "another way\n  to check all but the replay, remove the seed lines",
        verb);
} catch (const Error&) {
    return std::nullopt;  // The mismatch came first, so that is what to report.
}

}  // namespace ntru::rsp
