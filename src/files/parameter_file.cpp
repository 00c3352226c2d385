#include "files/parameter_file.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <filesystem>

#include "catalogue/build_set.hpp"
#include "catalogue/catalogue.hpp"
#include "core/words.hpp"
#include "files/input.hpp"
#include "files/toml.hpp"
#include "ntru/text.hpp"

namespace ntru {
namespace {

constexpr std::size_t size_limit = 64 << 10;

// The parser recurses once for each dot of a dotted key, without a limit of its own.
constexpr std::ptrdiff_t dot_limit = 1000;

std::optional<std::string> utf8_text(ByteView file) {
    const ByteOrderMark mark = byte_order_mark(file);
    std::string in{as_text(file)};
    if (mark == ByteOrderMark::none) return in;
    if (mark == ByteOrderMark::utf8) return in.substr(3);

    std::string out(2 * in.size(), '\0');
    char* from = in.data();
    char* to = out.data();
    std::size_t unread = in.size();
    std::size_t room = out.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread != 0) return std::nullopt;
    return out.substr(0, out.size() - room);
}

std::string_view line_of(std::string_view text, std::size_t number) {
    for (; number > 1; --number) text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

// Nothing for a table, a date or a time. A fraction is taken as it was typed, because the parser
// has already rounded it.
std::optional<std::string> scalar_text(const toml::node& node, std::string_view file) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (!node.is_floating_point()) return std::nullopt;
    const toml::source_position start = node.source().begin;
    std::string_view typed = line_of(file, start.line);
    typed.remove_prefix(std::min<std::size_t>(start.column - 1, typed.size()));
    return std::string(typed.substr(0, typed.find_first_of(" \t\r,]#")));
}

std::optional<std::string> value_text(const toml::node& node, std::string_view file) {
    const toml::array* list = node.as_array();
    if (list == nullptr) return scalar_text(node, file);
    std::string joined;
    for (const toml::node& item : *list) {
        const auto text = scalar_text(item, file);
        if (!text) return std::nullopt;
        joined += (&item == &list->front() ? "" : ", ") + *text;
    }
    return "[" + joined + "]";
}

toml::table parse_toml(std::string_view text, const Settings& settings) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::string_view why = error.description();
        const auto mentions = [why](std::string_view word) { return why.find(word) != why.npos; };
        std::string_view cure =
            "write one key = value a line, with numbers in plain digits, text in straight \"double "
            "quotes\", and # before a comment";
        if (mentions("redefine")) cure = "this key is given twice: remove one of them";
        if (mentions("utf-8")) cure = "save the file as UTF-8";
        if (mentions("representable") || mentions("exceed")) cure = "this value is far too large";
        const Setting place{"", "", error.source().begin.line};
        const std::string_view line = trimmed(line_of(text, place.line));
        if (line.find("\u00a0") != line.npos) cure = "replace the no-break space with a plain one";
        if (line.find('\r') != line.npos) cure = "save the file with LF or CRLF line ends, not CR";
        settings.refuse(&place, fmt::format("cannot read `{}`\n  {}\n  {}", excerpt(line),
                                            printable(why.substr(0, 200)), cure));
    }
}

}  // namespace

Settings parse_parameter_file(ByteView file, std::string origin) {
    Settings settings{std::move(origin), {}};
    const std::optional<std::string> text = utf8_text(file);
    if (!text || text->find('\0') != std::string::npos) {
        settings.refuse(nullptr,
                        "it is not text that can be read\n  save it as plain text, in UTF-8");
    }
    if (std::ranges::count(*text, '.') > dot_limit) {
        settings.refuse(nullptr, fmt::format("it has more than {} dots\n  use no dotted keys, and "
                                             "shorten the comments",
                                             dot_limit));
    }

    for (const auto& [key, node] : parse_toml(*text, settings)) {
        Setting setting{std::string(key.str()), "", key.source().begin.line};
        const std::optional<std::string> value = value_text(node, *text);
        if (!value) {
            settings.refuse(&setting,
                            fmt::format("{} is a table, a date or a nested list\n  keep to "
                                        "numbers and quoted text, with no [section] lines",
                                        excerpt(setting.key)));
        }
        setting.text = *value;
        settings.entries.push_back(std::move(setting));
    }
    std::ranges::sort(settings.entries, {}, &Setting::line);
    return settings;
}

Settings read_parameter_file(const std::string& path) {
    return parse_parameter_file(read_input(path, size_limit, "a parameter file"), input_name(path));
}

SetSource source_of(const std::string& text) {
    if (find_built_in(text) != nullptr) return SetSource::name;
    std::error_code ignored;
    if (text == "-" || text.ends_with(".toml") || std::filesystem::exists(text, ignored)) {
        return SetSource::file;
    }
    if (text.find('=') != std::string::npos) return SetSource::line;
    return text.find('/') != std::string::npos ? SetSource::file : SetSource::name;
}

ParameterSet ParameterSet::load(const std::string& path) {
    const bool has_name = path != "-" && !path.starts_with("/dev/");
    return build_set(read_parameter_file(path),
                     has_name ? std::filesystem::path(path).stem().string() : "");
}

ParameterSet ParameterSet::resolve(const std::string& text) {
    const SetSource source = source_of(text);
    if (source == SetSource::file) return load(text);
    return source == SetSource::line ? parse(text) : named(text);
}

}  // namespace ntru
