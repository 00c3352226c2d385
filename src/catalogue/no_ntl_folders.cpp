// In ntru::kem this stands in for ntl_folders.cpp.
#include "catalogue/folders.hpp"

namespace ntru {

std::vector<Folder> ntl_folders() { return {}; }

}  // namespace ntru
