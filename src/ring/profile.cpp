// The profile as a file: a line for its version, one for the machine, and one for each strategy.
#include <NTL/version.h>
#include <fmt/format.h>
#include <gmp.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/words.hpp"
#include "ntru/back_end.hpp"
#include "ntru/planner.hpp"
#include "ntru/text.hpp"
#include "ring/planner.hpp"

namespace ntru {
namespace rings {
namespace {

constexpr std::string_view kind = "ntru-ring-profile ";
constexpr int version = 1;  // Raise it when a formula of the planner changes.
constexpr double least_scale = 0.001, most_scale = 1000;

std::string processor() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name") || line.starts_with("CPU part")) {
            return printable(trimmed(std::string_view(line).substr(line.find(':') + 1)));
        }
    }
    return "unknown processor";
}

std::string machine_line() {
    return fmt::format("machine {}, {}, {}-bit, NTL {}, GMP {}", processor(),
                       name_of(default_back_end()), NTL_BITS_PER_LONG, NTL_VERSION, gmp_version);
}

}  // namespace

Profile read_profile(const std::string& path) {
    std::error_code error;
    if (std::filesystem::file_size(path, error) > 4096) throw Error("not a profile");
    std::ifstream file(path);
    if (!file) throw Error("not readable");
    file.imbue(std::locale::classic());

    std::string header, machine, word;
    std::getline(std::getline(file, header), machine);
    if (!header.starts_with(kind) || !machine.starts_with("machine ")) throw Error("damaged");
    Profile profile;
    if (trimmed(header) != fmt::format("{}{}", kind, version)) {
        throw Error("stale: another version of ntru made it");
    }
    for (const Strategy strategy : all_strategies()) {
        bool sound = file >> word && word == name_of(strategy);
        for (const bool large : {false, true}) {
            double& scale = profile.scales[Profile::index(strategy, large)];
            sound = sound && file >> scale && least_scale <= scale && scale <= most_scale;
        }
        if (!sound) throw Error(fmt::format("damaged at the line for {}", name_of(strategy)));
    }
    if (!(file >> word) || word != "end" || file >> word) throw Error("damaged at its end");
    if (trimmed(machine) != machine_line()) {
        throw Error("stale: it is for another processor, back end or library version");
    }
    profile.tuned = true;
    return profile;
}

namespace {

Profile load_profile() {
    const std::string path = profile_path();
    std::error_code error;
    if (!std::filesystem::exists(path, error)) return {};
    default_back_end();  // A bad NTRU_ISA is an error, and not the profile's.
    try {
        return read_profile(path);
    } catch (const Error& fault) {
        std::fputs(fmt::format("ntru: warning: ignoring {}, which is {}\n"
                               "  replace it with `ntru-ring tune --force`, or delete it\n",
                               printable(path), fault.what())
                       .c_str(),
                   stderr);
        return {};
    }
}

}  // namespace

const Profile& active_profile() {
    static const Profile profile = load_profile();
    return profile;
}

std::string profile_text(const Profile& profile) {
    std::string text = fmt::format("{}{}\n{}\n", kind, version, machine_line());
    for (const Strategy strategy : all_strategies()) {
        const auto scale = [&](bool large) {
            return std::clamp(profile.scales[Profile::index(strategy, large)], least_scale,
                              most_scale);
        };
        text += fmt::format("{} {:.3f} {:.3f}\n", name_of(strategy), scale(false), scale(true));
    }
    return text + "end\n";
}

}  // namespace rings

std::string profile_path() {
    if (const char* path = std::getenv("NTRU_PROFILE")) return path;
    const char* const config = std::getenv("XDG_CONFIG_HOME");
    if (config != nullptr && *config != 0) return std::string(config) + "/ntru/ring-profile";
    const char* const home = std::getenv("HOME");
    return home != nullptr && *home != 0 ? std::string(home) + "/.config/ntru/ring-profile" : "";
}

bool is_planner_tuned() { return rings::active_profile().tuned; }

}  // namespace ntru
