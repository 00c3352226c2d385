#include "sweep_records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <iomanip>
#include <sstream>
#include <utility>

#include "common/console.hpp"
#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

using Format = RecordFile::Format;

// No text here is the user's own: it is a set's identity, label names or an engine's name.
template <typename AnyRecord, typename Visit>
void for_each_column(AnyRecord& r, Visit visit) {
    visit("parameters", r.parameters);
    visit("labels", r.labels);
    visit("public_key_bytes", r.public_key_bytes);
    visit("secret_key_bytes", r.secret_key_bytes);
    visit("ciphertext_bytes", r.ciphertext_bytes);
    visit("core_svp_classical_bits", r.classical_bits);
    visit("core_svp_quantum_bits", r.quantum_bits);
    visit("log2_failure", r.log2_failure);
    visit("engine", r.engine);
    visit("keygen_us", r.keygen_us);
    visit("encaps_us", r.encaps_us);
    visit("decaps_us", r.decaps_us);
}

std::string cell(const std::string& text, Format /*format*/) { return '"' + text + '"'; }
std::string cell(std::optional<double> number, Format format) {
    if (!number) return format == Format::csv ? "" : "null";
    return fmt::format("{:.7g}", *number);
}

std::string header(Format format) {
    std::vector<const char*> names;
    const Record record;
    for_each_column(record, [&](const char* name, const auto&) { names.push_back(name); });
    return format == Format::csv ? fmt::format("{}\n", fmt::join(names, ",")) : "";
}

std::string line_of(const Record& record, Format format) {
    std::vector<std::string> cells;
    for_each_column(record, [&](const char* name, const auto& value) {
        cells.push_back((format == Format::csv ? "" : fmt::format("\"{}\":", name)) +
                        cell(value, format));
    });
    const std::string joined = fmt::format("{}", fmt::join(cells, ","));
    return format == Format::csv ? joined + "\n" : "{" + joined + "}\n";
}

// Only a line that would be written just so is accepted.
std::optional<Record> parse(const std::string& line, Format format) {
    Record record;
    std::istringstream in{line};
    for_each_column(record, [&]<typename Value>(const char*, Value& value) {
        std::string text;
        if (format == Format::jsonl) std::getline(in, text, ':');
        if constexpr (std::is_same_v<Value, std::string>) in >> std::quoted(value);
        std::getline(in, text, ',');
        if constexpr (!std::is_same_v<Value, std::string>) {
            double number = 0;
            if (std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc{})
                value = number;
        }
    });
    return line_of(record, format) == line ? std::optional{record} : std::nullopt;
}

// Whether writing a record could have stopped after `rest`.
bool is_start_of_record(std::string_view rest, Format format) {
    bool fits = true;
    const auto skip = [&](std::string_view literal) {
        const std::size_t size = std::min(literal.size(), rest.size());
        fits = fits && rest.starts_with(literal.substr(0, size));
        rest.remove_prefix(size);
    };
    const auto skip_to = [&](std::size_t end) { rest.remove_prefix(std::min(end, rest.size())); };
    std::string_view separator = format == Format::csv ? "" : "{";
    const Record record;
    for_each_column(record, [&]<typename Value>(const char* name, const Value&) {
        skip(std::exchange(separator, ","));
        if (format == Format::jsonl) skip(fmt::format("\"{}\":", name));
        if constexpr (std::is_same_v<Value, std::string>) {
            skip("\"");
            skip_to(rest.find('"'));
            skip("\"");
        } else {
            skip_to(rest.find_first_not_of("0123456789+-.efilnu"));  // Also inf and null.
        }
    });
    if (format == Format::jsonl) skip("}");
    return fits && rest.empty();
}

}  // namespace

RecordFile::RecordFile(std::string path, Format format) : path_(std::move(path)), format_(format) {
    std::error_code error;
    const bool is_file = path_ != "-" && std::filesystem::is_regular_file(path_, error);
    if (is_file) resume();
    if (path_ != "-") file_.open(path_, std::ios::app);
    write(is_file && std::filesystem::file_size(path_) > 0 ? "" : header(format_));
}

void RecordFile::resume() {
    std::ifstream in{path_};
    const std::string head = header(format_);
    std::uintmax_t whole = 0;
    std::size_t number = 0;
    const auto refuse = [&] {
        throw Error(
            fmt::format("{}:{}: this is not a sweep's output in this format, so it is left alone\n"
                        "  give another file with -o, or the --format that it has",
                        printable(path_), number));
    };
    std::array<char, 4096> buffer{};  // A record takes under a tenth of it.
    for (std::string line; in.peek() != EOF; whole += line.size()) {
        const bool is_header = ++number == 1 && !head.empty();
        if (!in.getline(buffer.data(), buffer.size())) refuse();
        line.assign(buffer.data(), static_cast<std::size_t>(in.gcount()) - (in.eof() ? 0 : 1));
        if (in.eof()) {
            if (!(is_header ? head.starts_with(line) : is_start_of_record(line, format_))) refuse();
            // Even one that reads well may have lost digits of its last number.
            tell(fmt::format("note: {}:{}: the line has no end, so it is dropped: {}",
                             printable(path_), number, printable(line)));
            std::filesystem::resize_file(path_, whole);
            return;
        }
        line += '\n';
        if (const auto record = is_header ? std::nullopt : parse(line, format_)) {
            records_.push_back(*record);
        } else if (!is_header || line != head) {
            refuse();
        }
    }
    if (!in.is_open() || in.bad()) {
        throw Error(printable(path_) + ": cannot read it\n  give another file with -o");
    }
}

void RecordFile::append(const Record& record) {
    write(line_of(record, format_));
    records_.push_back(record);
}

void RecordFile::write(const std::string& text) {
    if (path_ == "-") return print(text);
    if (!(file_ << text << std::flush)) {
        throw Error(
            fmt::format("cannot write {}\n  check its folder and the free space, then run the same "
                        "command to resume",
                        printable(path_)));
    }
}

}  // namespace ntru::app
