// Writing files so that a fault loses nothing.
#pragma once

#include <string>
#include <vector>

#include "ntru/bytes.hpp"
#include "ntru/error.hpp"

namespace ntru {

struct Output {
    std::string path;  ///< "-" is standard output.
    SecretBytes bytes;
    bool secret = false;  ///< Then only the owner may read the file.
};

enum class Overwrite { no, yes };

/// Throws if an output cannot be written, would replace a file without leave, or is the same file
/// as an input or another output. Call it before costly work.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs,
                   Overwrite overwrite);

/// Writes all the files, or throws and leaves every path as it was. Signals wait until it is done,
/// but one that comes while it waits for a pipe's reader makes it give up. Calls that write the
/// same files take turns, also from different programs. Even after a kill no file is partial, and
/// none exists without those listed before it, so list a secret key before its public key. Pipes
/// and devices are written in their turn, for good.
void write_outputs(const std::vector<Output>& outputs, Overwrite overwrite = Overwrite::no);

}  // namespace ntru
