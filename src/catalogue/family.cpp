#include "catalogue/family.hpp"

#include <map>
#include <utility>

#include "catalogue/folders.hpp"
#include "core/words.hpp"

namespace ntru {
namespace {

std::vector<Family> list_families() {
    std::map<int, Folder> folders;
    for (const Folder& folder : fast_folders()) folders.emplace(folder.position, folder);
    for (const Folder& folder : ntl_folders()) {
        folders.emplace(folder.position, folder).first->second.ntl = folder.ntl;
    }
    std::vector<Family> list;
    for (const auto& [position, folder] : folders) {
        for (Definition& definition : folder.definitions()) {
            const analysis::Model model = folder.model(definition.name);
            list.push_back({std::move(definition), model, folder.fast,
                            folder.ntl != nullptr ? folder.ntl() : NtlParts{}});
        }
    }
    return list;
}

}  // namespace

const std::vector<Family>& families() {
    static const std::vector<Family> list = list_families();
    return list;
}

const Family* find_family(std::string_view name) {
    for (const Family& family : families()) {
        if (family.definition.name == name) return &family;
    }
    const std::string wanted = folded(name);
    for (const Family& family : families()) {
        if (folded(family.definition.name) == wanted) return &family;
    }
    return nullptr;
}

}  // namespace ntru
