// Schemes that we do not implement, for scale. Each is a program that times itself.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "common/command_line.hpp"
#include "ntru-compare/reports/results.hpp"

namespace ntru::app {

struct Rival {
    SetResult about;      // If it cannot run, `about.rival` says why.
    std::string program;  // Empty then.
    bool signs = false;
};

/// Those that --rivals names. Throws if one is unknown, or is named itself but is not built.
std::vector<Rival> chosen_rivals(const Arguments& arguments, bool signing);

/// Its sizes, round trips and, if `timed`, times. Whatever goes wrong is recorded, not thrown.
SetResult run_rival(const Rival& rival, bool timed, std::chrono::seconds patience);

}  // namespace ntru::app
