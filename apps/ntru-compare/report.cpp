// ntru-compare report: saved results as a page, tables or a plot.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "commands.hpp"
#include "common/endings.hpp"
#include "common/key_options.hpp"
#include "ntru-compare/reports/markup.hpp"
#include "ntru-compare/reports/page.hpp"
#include "ntru-compare/reports/plots.hpp"

namespace ntru::app {
namespace {

std::string plot_text(const std::vector<Run>& runs, const Arguments& arguments) {
    const std::vector<Figure> figures = figures_of(runs);
    std::vector<std::string> names;
    for (const Figure& figure : figures) {
        if (!arguments.has("plot") || figure.name == arguments.get("plot")) return figure.svg;
        names.push_back(figure.name);
    }
    throw Error(names.empty()
                    ? "these results hold no times to plot\n  run `kem` without --seconds 0"
                    : fmt::format("these results have nothing for --plot {}\n  give one of: {}",
                                  arguments.get("plot"), fmt::join(names, ", ")));
}

std::string report_format(const Arguments& arguments) {
    const std::vector<std::string> formats{"html", "md", "latex", "csv", "svg", "text"};
    const std::string path = path_or_stream(arguments, "out");
    std::string promised = promised_format(path);
    if (arguments.has("format")) {
        const std::string& format = formats[arguments.choice("format", formats)];
        if (ending_misleads(path, format)) {
            tell(
                fmt::format("warning: {} will hold {}, not {}", printable(path), format, promised));
        }
        return format;
    }
    if (promised.empty() || promised == "xhtml") return "html";
    if (std::ranges::count(formats, promised) > 0) return promised;
    throw Error(fmt::format(
        "{}: --out cannot write {}\n  end the name in .html, .md, .tex, .csv, .svg or .txt{}",
        printable(path), promised, promised == "pdf" ? "; a browser prints the page as PDF" : ""));
}

Status report(const Arguments& arguments) {
    const std::string format = report_format(arguments);
    const auto tables =
        chosen_tables(arguments, format == "html" ? section_names() : usual_tables());
    require_known(arguments, "plot", figure_names());
    if (arguments.has("plot") && format != "svg") {
        throw Error("--plot chooses what --format svg draws\n  add that, or remove --plot");
    }
    arguments.get("FILE...");
    const std::vector<std::string> paths = arguments.all("FILE...");
    check_paths(arguments, {arguments.has("out") ? arguments.get("out") : "-"}, paths);
    std::vector<Run> runs(paths.size());
    std::ranges::transform(paths, runs.begin(), read_run);

    const auto layout = format == "md" ? as_markdown : format == "latex" ? as_latex : as_plain_text;
    const std::string text = format == "html"  ? html_page(runs, tables)
                             : format == "csv" ? as_csv(flat_table(runs))
                             : format == "svg" ? plot_text(runs, arguments)
                                               : as_document(runs, tables, layout);
    if (arguments.has("out")) {
        write_out(arguments, text);
    } else {
        print(text);
    }
    return success;
}

}  // namespace

Command report_command() {
    return {
        "report",
        "FILE... [--format F]",
        "Turn saved results, from one machine or several, into a page, tables or a plot",
        "laptop.json pi.json --out report.html",
        {{"format", "F", "html, md, latex, csv, svg or text; by default as --out ends, or html"},
         tables_option("all on a page, and otherwise those that `kem` prints"),
         {"plot", "NAME", fmt::format("for svg, one of: {}", fmt::join(figure_names(), ", "))},
         {"out,o", "FILE", "where to write it, instead of standard output"},
         force_option()},
        report,
        {"FILE..."}};
}

}  // namespace ntru::app
