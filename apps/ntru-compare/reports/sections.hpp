// A run as tables of text, which each format then lays out.
#pragma once

#include "common/console.hpp"
#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

struct Section {
    std::string name;  // For --tables.
    std::string title;
    std::string note;
    Table table;  // The first row is the heading.
};

/// The names of all sections, in their order.
std::vector<std::string> section_names();

/// The sections that are named, in that order, but for those without a row.
std::vector<Section> sections_of(const Run& run, const std::vector<std::string>& names);

/// A sentence for each peer or rival that failed its check.
std::vector<std::string> failures_of(const SetResult& set);

/// Whether two runs are of one kind, and so have figures to set side by side.
bool have_rows_in_common(const std::vector<Run>& runs);

/// Each run's `label`, or else its CPU; with its kind or number where two are alike.
std::vector<std::string> run_titles(const std::vector<Run>& runs);

/// The time of an exchange on each run's first engine, a column for each run.
Section across_runs(const std::vector<Run>& runs);

/// Every figure, a row for each contender's operation and for each comparison.
Table flat_table(const std::vector<Run>& runs);

}  // namespace ntru::app
