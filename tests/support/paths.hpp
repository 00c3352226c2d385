#pragma once

#include <optional>
#include <string>

namespace ntru::testing {

/// A file of the checkout, such as "params/examples/falcon.toml".
std::string source_path(const std::string& relative);

/// A file of the folder `shared` beside the checkout, if it is there. A test may check such a file
/// as well, but must not need it.
std::optional<std::string> shared_path(const std::string& relative);

}  // namespace ntru::testing
