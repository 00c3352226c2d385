#pragma once

#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

/// One HTML page with the plots and the named sections. It has no script and loads nothing.
std::string html_page(const std::vector<Run>& runs, const std::vector<std::string>& section_names);

}  // namespace ntru::app
