// Tables in each format. Whatever a cell holds stays text.
#pragma once

#include <string>

#include "ntru-compare/reports/sections.hpp"

namespace ntru::app {

std::string as_plain_text(const Section& section);
std::string as_markdown(const Section& section);
std::string as_latex(const Section& section);
std::string as_html_table(const Table& table);
std::string as_csv(const Table& table);

/// The named sections of each run, in one of the layouts above.
std::string as_document(const std::vector<Run>& runs, const std::vector<std::string>& names,
                        std::string (*layout)(const Section&));

}  // namespace ntru::app
