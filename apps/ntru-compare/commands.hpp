#pragma once

#include "common/command_line.hpp"
#include "ntru-compare/instruments/board.hpp"
#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

// kem_and_sign.cpp
Command compare_kem_command();
Command compare_sign_command();

// tls.cpp
Command compare_tls_command();

// report.cpp
Command report_command();

// options.cpp
Option tables_option(const std::string& usual);

inline std::vector<std::string> usual_tables() {
    return {"machine", "interoperation", "times",  "rivals",
            "notes",   "handshakes",     "ratios", "summary"};
}

/// The sections that --tables names, or else `usual`.
std::vector<std::string> chosen_tables(const Arguments& arguments, std::vector<std::string> usual);

/// Throws unless each value of the option is one of `known`.
void require_known(const Arguments& arguments, const std::string& option,
                   const std::vector<std::string>& known);

/// Writes the file of --out.
void write_out(const Arguments& arguments, const std::string& text);

/// A measuring command's own options, then those that `begin_run` and `finish_run` read.
std::vector<Option> with_run_options(std::vector<Option> own);

/// Checks the outputs before any time is spent, and describes the machine.
Run begin_run(const std::string& kind, const Arguments& arguments);

/// Adds what the watch saw, and saves and prints the results.
void finish_run(Run& run, BoardWatch& board, const std::vector<std::string>& tables,
                const Arguments& arguments);

}  // namespace ntru::app
