#include "ntru-compare/reports/markup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "common/plot.hpp"

namespace ntru::app {
namespace {

std::string with_escapes(std::string_view text, const std::map<char, const char*>& escapes) {
    std::string out;
    for (const char letter : text) {
        const auto found = escapes.find(letter);
        out += found == escapes.end() ? std::string(1, letter) : found->second;
    }
    return out;
}

std::string markdown_escaped(std::string_view text) {
    std::string out;
    for (const char letter : text) {
        if (std::string_view{"\\`*_[]<>|&#~$"}.find(letter) != std::string_view::npos) out += '\\';
        out += letter;
    }
    return out;
}

// A bracket or star after \\ would be read as its argument.
std::string latex_escaped(std::string_view text) {
    static const std::map<char, const char*> escapes{{'\\', "\\textbackslash{}"},
                                                     {'~', "\\textasciitilde{}"},
                                                     {'^', "\\textasciicircum{}"},
                                                     {'<', "\\textless{}"},
                                                     {'>', "\\textgreater{}"},
                                                     {'|', "\\textbar{}"},
                                                     {'&', "\\&"},
                                                     {'%', "\\%"},
                                                     {'$', "\\$"},
                                                     {'#', "\\#"},
                                                     {'_', "\\_"},
                                                     {'{', "\\{"},
                                                     {'}', "\\}"},
                                                     {'[', "{[}"},
                                                     {'*', "{*}"}};
    return with_escapes(text, escapes);
}

// RFC 4180. A spreadsheet would run text that starts like a formula, unless an apostrophe leads.
std::string csv_escaped(std::string_view text) {
    std::string cell{text};
    char* end = nullptr;
    std::strtod(cell.c_str(), &end);
    if (cell.find_first_of("=+-@") == 0 && *end != '\0') cell.insert(0, "'");
    if (cell.find_first_of(",;\"\r\n") == std::string::npos) return cell;
    return '"' + with_escapes(cell, {{'"', "\"\""}}) + '"';
}

std::string joined_cells(const std::vector<std::string>& row,
                         std::string (*escape)(std::string_view), std::string_view separator) {
    std::vector<std::string> cells(row.size());
    std::ranges::transform(row, cells.begin(), escape);
    return fmt::format("{}", fmt::join(cells, separator));
}

bool holds_numbers(const Table& table, std::size_t column) {
    return std::all_of(table.begin() + 1, table.end(), [column](const auto& row) {
        return row[column].find_first_not_of("0123456789.-") == std::string::npos;
    });
}

std::string alignments(const Table& table, const char* left, const char* right) {
    std::string text;
    for (std::size_t i = 0; i < table[0].size(); ++i)
        text += holds_numbers(table, i) ? right : left;
    return text;
}

}  // namespace

std::string as_plain_text(const Section& section) {
    return fmt::format("{}. {}\n\n{}", section.title, section.note, laid_out(section.table));
}

std::string as_markdown(const Section& section) {
    std::string text =
        fmt::format("### {}\n\n{}\n\n", markdown_escaped(section.title), section.note);
    for (const auto& row : section.table) {
        text += fmt::format("| {} |\n", joined_cells(row, markdown_escaped, " | "));
        if (&row != &section.table.front()) continue;
        text += fmt::format("|{}\n", alignments(section.table, " --- |", " ---: |"));
    }
    return text;
}

std::string as_latex(const Section& section) {
    std::string text = fmt::format(
        "% Needs the packages booktabs and longtable.\n{{\\footnotesize\\tabcolsep=2.5pt\n"
        "\\begin{{longtable}}{{{}}}\n\\caption{{{}. {}}}\\\\\n\\toprule\n",
        alignments(section.table, "l", "r"), latex_escaped(section.title),
        latex_escaped(section.note));
    for (const auto& row : section.table) {
        text += joined_cells(row, latex_escaped, " & ") + " \\\\\n";
        if (&row == &section.table.front()) text += "\\midrule\n\\endhead\n";
    }
    return text + "\\bottomrule\n\\end{longtable}}\n";
}

std::string as_document(const std::vector<Run>& runs, const std::vector<std::string>& names,
                        std::string (*layout)(const Section&)) {
    std::string text = have_rows_in_common(runs) ? layout(across_runs(runs)) : "";
    const std::vector<std::string> titles = run_titles(runs);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (Section& section : sections_of(runs[i], names)) {
            if (runs.size() > 1) section.title += ": " + titles[i];
            text += (text.empty() ? "" : "\n") + layout(section);
        }
    }
    return text;
}

std::string as_html_table(const Table& table) {
    const std::string sides = alignments(table, "l", "r");
    std::string text = "<div class=scroll><table>\n";
    for (const auto& row : table) {
        text += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += fmt::format("<{0}{1}>{2}</{0}>", &row == &table.front() ? "th" : "td",
                                sides[i] == 'r' ? " class=n" : "", xml_escaped(row[i]));
        }
        text += "</tr>\n";
    }
    return text + "</table></div>\n";
}

std::string as_csv(const Table& table) {
    std::string text;
    for (const auto& row : table) text += joined_cells(row, csv_escaped, ",") + '\n';
    return text;
}

}  // namespace ntru::app
