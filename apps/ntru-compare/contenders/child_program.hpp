#pragma once

#include <chrono>
#include <string>

namespace ntru::app {

/// Runs a program with one argument, and returns what it printed. Throws one line if it cannot
/// start, fails, crashes, prints without end or outlasts `patience`.
std::string output_of(const std::string& program, const std::string& argument,
                      std::chrono::seconds patience);

}  // namespace ntru::app
