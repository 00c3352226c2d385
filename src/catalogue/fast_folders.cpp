#include "catalogue/folders.hpp"
#include "simd/dispatch.hpp"

namespace ntru {

#define NTRU_FOLDER(position, name) \
    NTRU_DECLARE_FOLDER(name)       \
    NTRU_DECLARE_PER_ISA(namespace name { FastParts fast_parts(); } static_assert(true))
#include "fast_folders.inc"
#undef NTRU_FOLDER

std::vector<Folder> fast_folders() {
    return {
#define NTRU_FOLDER(position, name)            \
    {position, name::definitions, name::model, \
     [](BackEnd back_end) { return NTRU_CALL_FOR_ISA(back_end, name::fast_parts()); }},
#include "fast_folders.inc"
#undef NTRU_FOLDER
    };
}

}  // namespace ntru
