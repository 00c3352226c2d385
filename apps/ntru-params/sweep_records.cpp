#include "sweep_records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <nlohmann/json.hpp>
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

const std::vector<std::string>& column_names() {
    static const auto names = [] {
        std::vector<std::string> list;
        const Record record;
        for_each_column(record, [&](const char* name, const auto&) { list.emplace_back(name); });
        return list;
    }();
    return names;
}

std::string header(Format format) {
    return format == Format::csv ? fmt::format("{}\n", fmt::join(column_names(), ",")) : "";
}

std::string line_of(const Record& record, Format format) {
    std::vector<std::string> cells;
    for_each_column(record, [&](const char* name, const auto& value) {
        cells.push_back((format == Format::csv ? "" : fmt::format("\"{}\":", name)) +
                        cell(value, format));
    });
    const std::string joined = fmt::format("{}", fmt::join(cells, ","));
    return format == Format::csv ? joined : "{" + joined + "}";
}

// A spreadsheet quotes only the cells that need it. No cell of a sweep holds a quote.
std::vector<std::string> cells_of(std::string_view line) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char c : line) {
        if (c == '"') {
            quoted = !quoted;
        } else if (c == ',' && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += c;
        }
    }
    return quoted ? std::vector<std::string>{} : cells;
}

// In the order of the columns, and empty for null. None unless the line has exactly those keys.
std::vector<std::string> members_of(std::string_view line) {
    const auto object = nlohmann::json::parse(line, nullptr, false);
    std::vector<std::string> cells;
    for (const std::string& name : column_names()) {
        if (object.size() != column_names().size() || !object.contains(name)) return {};
        const nlohmann::json& value = object[name];
        cells.push_back(value.is_string() ? value.get<std::string>()
                        : value.is_null() ? ""
                                          : value.dump());
    }
    return cells;
}

// A point is known by this text, so a stray space in it would have the point done twice.
bool is_one_line_form(const std::string& text) {
    return text.find('=') != text.npos && text.front() != ' ' && text.back() != ' ' &&
           text.find("  ") == text.npos &&
           std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

std::optional<Record> parse(std::string_view line, Format format) {
    const std::vector<std::string> cells =
        format == Format::csv ? cells_of(line) : members_of(line);
    if (cells.size() != column_names().size()) return std::nullopt;
    Record record;
    bool is_sound = is_one_line_form(cells.front());
    auto next = cells.begin();
    for_each_column(record, [&]<typename Value>(const char*, Value& value) {
        const std::string& text = *next++;
        if constexpr (std::is_same_v<Value, std::string>) {
            value = text;
        } else if (!text.empty() || std::is_same_v<Value, double>) {
            double number = 0;
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), number);
            is_sound &= error == std::errc{} && end == text.data() + text.size();
            value = number;
        }
    });
    return is_sound ? std::optional{record} : std::nullopt;
}

std::string_view why_foreign(std::string_view line) {
    if (line.find('\0') != line.npos) return "if it is a sweep in UTF-16, save it as UTF-8";
    if (line.find('\r') != line.npos) return "if it is a sweep, save it with LF or CRLF line ends";
    if (line.find_first_of(";\t") != line.npos) {
        return "if it is a sweep, save it with commas between its columns, and decimal points";
    }
    if (line.find("core_svp") != line.npos || line.find(" q=") != line.npos) {
        return "if it is a sweep in this format, its columns or this line's cells were changed: "
               "restore them";
    }
    return "give another file with -o, or the --format that it has";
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
    const auto refuse = [&](std::string_view line) {
        throw Error(fmt::format(
            "{}:{}: this is not a sweep's output in this format, so it is left alone\n  {}",
            printable(path_), number, why_foreign(line)));
    };
    std::array<char, 4096> buffer{};  // A record takes under a tenth of it.
    while (in.peek() != EOF) {
        const bool is_header = ++number == 1 && !head.empty();
        if (!in.getline(buffer.data(), buffer.size())) refuse("");
        std::string_view line{buffer.data(),
                              static_cast<std::size_t>(in.gcount()) - (in.eof() ? 0 : 1)};
        if (in.eof() && (is_header ? head.starts_with(line) : is_start_of_record(line, format_))) {
            // Even one that reads well may have lost digits of its last number.
            tell(fmt::format("note: {}:{}: the line has no end, so it is dropped: {}",
                             printable(path_), number, printable(line)));
            std::filesystem::resize_file(path_, whole);
            return;
        }
        whole += line.size() + 1;
        missing_line_end_ = in.eof();
        if (number == 1 && line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
        if (line.ends_with('\r')) {
            line.remove_suffix(1);
            line_end_ = "\r\n";
        }
        if (is_header) {
            if (cells_of(line) != column_names()) refuse(line);
        } else if (const auto record = parse(line, format_)) {
            records_.push_back(*record);
        } else if (number == 1 || line.find_first_not_of(", ") != line.npos) {
            refuse(line);
        }
    }
    if (!in.is_open() || in.bad()) {
        throw Error(printable(path_) + ": cannot read it\n  give another file with -o");
    }
}

void RecordFile::append(const Record& record) {
    write(std::exchange(missing_line_end_, false) ? line_end_ : "");
    write(line_of(record, format_) + line_end_);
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
