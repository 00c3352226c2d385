// The instruction sets that the fast engine is compiled for. All give the same bytes.
#pragma once

#include <string_view>
#include <vector>

#include "ntru/error.hpp"

namespace ntru {

/// Later versions may add others.
enum class BackEnd { portable, avx2, neon };

/// "portable", "avx2" or "neon".
std::string_view name_of(BackEnd back_end);

/// Throws unless this build has a back end of that name, and this CPU runs it.
BackEnd back_end_named(std::string_view name);

/// Those that this build has and this CPU runs, slowest first.
std::vector<BackEnd> available_back_ends();

/// The one that the environment variable `NTRU_ISA` names, or else the fastest. Throws if it names
/// none that is available.
BackEnd default_back_end();

}  // namespace ntru
