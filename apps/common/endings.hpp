// What the ending of a file's name promises about its content.
#pragma once

#include <fmt/format.h>

#include <cctype>
#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "ntru/error.hpp"
#include "ntru/text.hpp"

namespace ntru::app {

/// The format, as --format spells it where it can. Empty for an ending that promises none, such as
/// a date. Case does not count.
inline std::string promised_format(const std::string& path) {
    static const std::map<std::string, std::string> spellings{{"htm", "html"},
                                                              {"markdown", "md"},
                                                              {"tex", "latex"},
                                                              {"txt", "text"},
                                                              {"ndjson", "jsonl"}};
    constexpr std::string_view others =
        " html md latex text csv svg json jsonl tsv xml xhtml yaml yml pdf ps eps png jpg jpeg gif"
        " bmp tif tiff webp svgz doc docx odt rtf xls xlsx ods ppt pptx odp parquet sqlite zip gz"
        " bz2 xz zst ";
    std::string ending = std::filesystem::path{path}.extension().string();
    ending.erase(0, 1);
    for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (spellings.contains(ending)) return spellings.at(ending);
    return others.find(' ' + ending + ' ') != others.npos ? ending : "";
}

/// All that the programs write is text, so .txt never misleads. Nor does an ending under which
/// other programs still read the format.
inline bool ending_misleads(const std::string& path, const std::string& format) {
    static const std::set<std::pair<std::string, std::string>> readable_as{
        {"svg", "xml"}, {"svg", "html"}, {"html", "xhtml"}, {"json", "jsonl"}, {"jsonl", "json"}};
    const std::string promised = promised_format(path);
    return !promised.empty() && promised != "text" && promised != format &&
           !readable_as.contains({format, promised});
}

/// For an option that writes only one format.
inline void require_ending(std::string_view option, const std::string& path,
                           const std::string& format) {
    if (!ending_misleads(path, format)) return;
    throw Error(fmt::format("{0}: {1} writes {2}, not {3}\n  end the name in .{2}", printable(path),
                            option, format, promised_format(path)));
}

}  // namespace ntru::app
