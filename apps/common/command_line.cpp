#include "common/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>
#include <sstream>

#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru::app {
namespace {

namespace po = boost::program_options;

bool takes_several(const Option& option) { return option.value.ends_with("..."); }
std::string long_name(const Option& option) { return option.name.substr(0, option.name.find(',')); }

po::options_description description_of(const Command& command) {
    po::options_description description{"Options", 100};
    for (const Option& option : command.options) {
        if (option.value.empty()) {
            description.add_options()(option.name.c_str(), option.help.c_str());
            continue;
        }
        auto* value = po::value<std::string>()->value_name(option.value);
        if (takes_several(option)) value->multitoken();
        description.add_options()(option.name.c_str(), value, option.help.c_str());
    }
    description.add_options()("help,h", "show this help");
    return description;
}

// "-1,0,1" and "-x + 1" are polynomials, not options.
std::vector<po::option> negative_operand(std::vector<std::string>& words) {
    const std::string& word = words.front();
    if (!word.starts_with('-') || word.find_first_of("0123456789xX ") != 1) return {};
    po::option operand;
    operand.value = operand.original_tokens = {word};
    words.erase(words.begin());
    return {operand};
}

std::vector<po::option> parse(const Command& command, const std::vector<std::string>& words,
                              const std::string& usage) {
    try {
        // An abbreviation that works today would break when an option is added.
        const int style =
            po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
        return po::command_line_parser(words)
            .options(description_of(command))
            .style(style)
            .extra_style_parser(negative_operand)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        std::vector<std::string> names{"--help"};
        for (const Option& option : command.options) names.push_back("--" + long_name(option));
        const std::string typed = error.get_option_name();
        throw Error(fmt::format("{} has no option {}{}{}", command.name, printable(typed),
                                suggestion(typed.substr(0, typed.find('=')), names), usage));
    } catch (const po::error& error) {
        throw Error(printable(error.what()) + usage);
    }
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : usage_(fmt::format("\n  usage: {} {}", command.name, command.usage)) {
    std::size_t operands = 0;
    for (const po::option& parsed : parse(command, words, usage_)) {
        std::string name = parsed.string_key;
        if (name.empty()) {
            const std::string word = parsed.value.empty() ? "" : parsed.value.front();
            if (operands == command.operands.size()) {
                const bool is_setting = word.find('=') != std::string::npos;
                throw Error(fmt::format(
                    "\"{}\" is not expected here{}{}", printable(word),
                    is_setting ? "\n  put a whole set in quotes: -p \"ntru-hps n=557 q=2048\"" : "",
                    usage_));
            }
            name = command.operands[operands];
            if (!name.ends_with("...")) ++operands;
        }
        const auto option = std::ranges::find(command.options, name, long_name);
        if (has(name) && option != command.options.end() && !takes_several(*option)) {
            throw Error(fmt::format("--{} is given twice\n  remove one of them", name));
        }
        std::vector<std::string>& values = values_[name];
        values.insert(values.end(), parsed.value.begin(), parsed.value.end());
    }
}

const std::string& Arguments::get(const std::string& name) const {
    const auto found = values_.find(name);
    if (found == values_.end() || found->second.empty() || found->second.front().empty()) {
        const bool is_operand = name.front() >= 'A' && name.front() <= 'Z';
        throw Error(fmt::format("{}{} is missing{}", is_operand ? "" : "--", name, usage_));
    }
    return found->second.front();
}

std::vector<std::string> Arguments::all(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::size_t Arguments::choice(const std::string& name,
                              const std::vector<std::string>& choices) const {
    if (!has(name)) return 0;
    const auto found = std::ranges::find(choices, get(name));
    if (found == choices.end()) {
        throw Error(fmt::format("--{} cannot be \"{}\"\n  give one of: {}", name,
                                printable(get(name)), fmt::join(choices, ", ")));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::optional<std::int64_t> Arguments::number(const std::string& name, std::int64_t least,
                                              std::int64_t most) const {
    if (!has(name)) return std::nullopt;
    const std::string& text = get(name);
    const char* const end = text.data() + text.size();
    std::int64_t value = 0;
    const auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc{} || parsed.ptr != end || value < least || value > most) {
        throw Error(fmt::format("--{} cannot be \"{}\"\n  give a whole number from {} to {}", name,
                                printable(text), least, most));
    }
    return value;
}

std::string describe_options(const Command& command) {
    std::ostringstream text;
    text << description_of(command);
    return text.str();
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates) {
    const std::optional<std::string> candidate = closest(typed, candidates);
    return candidate ? fmt::format("\n  did you mean {}?", *candidate) : "";
}

}  // namespace ntru::app
