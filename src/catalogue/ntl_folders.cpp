#include "catalogue/folders.hpp"

namespace ntru {

#define NTRU_FOLDER(position, name) NTRU_DECLARE_FOLDER(name)
#include "ntl_folders.inc"
#undef NTRU_FOLDER

std::vector<Folder> ntl_folders() {
    return {
#define NTRU_FOLDER(position, name) \
    {position, name::definitions, name::model, nullptr, name::ntl_parts},
#include "ntl_folders.inc"
#undef NTRU_FOLDER
    };
}

}  // namespace ntru
