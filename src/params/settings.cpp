#include "params/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>

#include "core/words.hpp"
#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru {
namespace {

// Takes "2048", "+2_048" and "2048.0". A number too long for 64 bits is out of every range, so it
// saturates, and messages quote the text.
std::optional<std::int64_t> whole_number(std::string_view text) {
    std::string digits{trimmed(text)};
    std::erase(digits, '_');
    if (digits.starts_with('+')) digits.erase(0, 1);

    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error == std::errc::invalid_argument) return std::nullopt;
    if (error == std::errc::result_out_of_range) {
        number = std::numeric_limits<std::int64_t>::max() * (digits.starts_with('-') ? -1 : 1);
    }
    const std::string_view rest{end, digits.data() + digits.size()};
    const bool may_be_thousands = rest == ".000" && number < 1000;
    const bool zero_fraction = rest.starts_with('.') && trimmed(rest.substr(1), "0").empty();
    if (rest.empty() || (zero_fraction && !may_be_thousands)) return number;
    return std::nullopt;
}

std::optional<Value> whole_numbers(std::string_view text) {
    Value numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const auto number = whole_number(text.substr(start, end - start));
        if (!number) return std::nullopt;
        numbers.push_back(*number);
        start = end + 1;
    }
    return numbers;
}

}  // namespace

Settings Settings::from_line(std::string_view line, std::string origin) {
    constexpr std::string_view separators = " \t\r\n,;";
    Settings settings{std::move(origin), {}};
    // A key is the last word before an equals sign, and its value runs up to the next key.
    std::string_view key = "family";
    for (bool first = true;; first = false) {
        const std::size_t equals = line.find('=');
        std::string_view value = trimmed(line.substr(0, equals));
        std::string_view next_key;
        if (equals != std::string_view::npos) {
            next_key = value.substr(value.find_last_of(separators) + 1);
            value.remove_suffix(next_key.size());
        }
        value = trimmed(trimmed(value, separators), "\"'");
        if (!first || !value.empty()) {
            settings.entries.push_back({std::string(key), std::string(value)});
        }
        if (equals == std::string_view::npos) return settings;
        key = next_key;
        line.remove_prefix(equals + 1);
    }
}

const Setting* Settings::find(std::string_view key) const {
    const std::string wanted = folded(key);
    const auto found = std::ranges::find_if(
        entries, [&](const Setting& setting) { return folded(setting.key) == wanted; });
    return found == entries.end() ? nullptr : &*found;
}

void Settings::refuse(const Setting* setting, const std::string& problem) const {
    std::string place = printable(origin);
    if (setting != nullptr && setting->line != 0) place += fmt::format(":{}", setting->line);
    throw Error(place.empty() ? problem : place + ": " + problem);
}

void Settings::refuse_repeated_keys() const {
    for (const Setting& setting : entries) {
        if (const Setting* first = find(setting.key); first != &setting) {
            refuse(&setting,
                   fmt::format("{} is given twice, as {} and as {}\n  remove one of them",
                               excerpt(setting.key), excerpt(first->text), excerpt(setting.text)));
        }
    }
}

void Settings::refuse_keys_outside(const std::vector<std::string>& known,
                                   std::string_view owner) const {
    for (const Setting& setting : entries) {
        const std::string key = folded(setting.key);
        if (std::ranges::find(known, key, folded) != known.end()) continue;

        std::vector<std::string> unused = known;
        std::erase_if(unused, [&](const std::string& other) { return find(other) != nullptr; });
        const auto suggestion = closest(key, unused);
        refuse(
            &setting,
            fmt::format("{} has no key \"{}\"\n{}  its keys are: {}", owner, excerpt(setting.key),
                        suggestion ? fmt::format("  did you mean {}?\n", *suggestion) : "",
                        fmt::join(known, ", ")));
    }
}

Value Settings::read(const Setting& setting, const Field& field) const {
    const std::string_view text = trimmed(setting.text);
    std::string expected;
    if (!field.words.empty()) {
        const auto word = std::ranges::find(field.words, folded(text), folded);
        if (word != field.words.end()) return {word - field.words.begin()};
        expected = fmt::format("one of: {}", fmt::join(field.words, ", "));
    } else {
        const auto numbers = whole_numbers(field.count > 1 ? trimmed(text, "[]()") : text);
        if (numbers && numbers->size() == field.count) return *numbers;
        expected = field.count > 1
                       ? fmt::format("{} whole numbers, separated by commas", field.count)
                       : "one whole number, in plain digits";
    }
    refuse(&setting, fmt::format("{0} = \"{1}\" cannot be read\n  write {0} as {2}", field.key,
                                 excerpt(text), expected));
}

}  // namespace ntru
