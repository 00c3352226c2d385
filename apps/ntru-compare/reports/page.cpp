#include "ntru-compare/reports/page.hpp"

#include <fmt/format.h>

#include "common/plot.hpp"
#include "ntru-compare/reports/markup.hpp"
#include "ntru-compare/reports/plots.hpp"

namespace ntru::app {
namespace {

constexpr const char* page_start = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Implementations compared</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff;
       max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #1c2128 }
summary { font-size: 1.15rem; font-weight: 600; margin-top: 1.2rem; cursor: pointer }
p { color: #57606a; margin: .3rem 0 .6rem }
figure { margin: 1.5rem 0 }
svg { max-width: 100%; height: auto }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .6rem; text-align: left }
th { border-bottom: 1px solid #1c2128 }
tr:nth-child(even) { background: #f3f5f7 }
.n { text-align: right }
.failed { color: #b3261e; font-weight: 600 }
</style>
</head>
<body>
<h1>Implementations compared</h1>
<p>Measured by ntru-compare. Each ratio comes from two contenders timed in alternation; times from
different runs do not compare as well. This software is unaudited.</p>
)";

std::string html_section(const Section& section) {
    constexpr std::size_t most_open_rows = 30;
    return fmt::format("<details{}><summary>{}</summary>\n<p>{}</p>\n{}</details>\n",
                       section.table.size() <= most_open_rows ? " open" : "",
                       xml_escaped(section.title), xml_escaped(section.note),
                       as_html_table(section.table));
}

std::string html_figures(const std::vector<Run>& runs) {
    std::string text;
    for (const Figure& figure : figures_of(runs)) text += "<figure>" + figure.svg + "</figure>\n";
    return text;
}

// The table that holds the details may be folded, or left out.
std::string html_failures(const Run& run) {
    std::string text;
    for (const SetResult& set : run.sets) {
        for (const std::string& failure : failures_of(set)) {
            text += fmt::format("<p class=failed>{}.</p>\n", xml_escaped(failure));
        }
    }
    return text;
}

}  // namespace

std::string html_page(const std::vector<Run>& runs, const std::vector<std::string>& section_names) {
    std::string page = page_start;
    if (have_rows_in_common(runs)) page += html_figures(runs) + html_section(across_runs(runs));
    const std::vector<std::string> titles = run_titles(runs);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        page += fmt::format("<h2>{}</h2>\n{}", xml_escaped(titles[i]), html_failures(runs[i]));
        std::string rest = html_figures({runs[i]});
        for (const Section& section : sections_of(runs[i], section_names)) {
            (section.name == "summary" ? page : rest) += html_section(section);
        }
        page += rest;
    }
    return page + "</body>\n</html>\n";
}

}  // namespace ntru::app
