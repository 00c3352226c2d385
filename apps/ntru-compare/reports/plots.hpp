// A run as SVG plots.
#pragma once

#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

struct Figure {
    std::string name;  // For --plot.
    std::string svg;
};

/// The names of all plots, in their order.
std::vector<std::string> figure_names();

/// The plots for which the runs have data. Several runs give only "machines".
std::vector<Figure> figures_of(const std::vector<Run>& runs);

}  // namespace ntru::app
