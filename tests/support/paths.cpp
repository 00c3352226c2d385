#include "support/paths.hpp"

#include <unistd.h>

namespace ntru::testing {

std::string source_path(const std::string& relative) { return NTRU_SOURCE_DIR "/" + relative; }

std::optional<std::string> shared_path(const std::string& relative) {
    std::string path = source_path("../shared/" + relative);
    if (access(path.c_str(), F_OK) != 0) return std::nullopt;
    return path;
}

}  // namespace ntru::testing
