// The two lists that the build makes of families.txt. Each folder defines its functions in a
// namespace of its own. Naming them here keeps a static library from dropping their objects.
#pragma once

#include <vector>

#include "catalogue/family.hpp"

namespace ntru {

struct Folder {
    int position;  // In families.txt.
    std::vector<Definition> (*definitions)();
    analysis::Model (*model)(std::string_view family);
    FastParts (*fast)(BackEnd) = nullptr;
    NtlParts (*ntl)() = nullptr;
};

/// The folders that have a fast engine, without their `ntl`.
std::vector<Folder> fast_folders();

/// The folders that have code on NTL, without their `fast`. None in ntru::kem.
std::vector<Folder> ntl_folders();

}  // namespace ntru

#define NTRU_DECLARE_FOLDER(name)                   \
    namespace name {                                \
    std::vector<Definition> definitions();          \
    analysis::Model model(std::string_view family); \
    NtlParts ntl_parts();                           \
    }
