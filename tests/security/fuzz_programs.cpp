// libFuzzer targets for the files that the programs save and read again.
#include <array>

#include "core/words.hpp"
#include "files/input.hpp"
#include "fuzz_target.hpp"
#include "ntru-compare/reports/markup.hpp"
#include "ntru-compare/reports/page.hpp"
#include "ntru-params/sweep_records.hpp"
#include "ntru/error.hpp"

namespace ntru::testing {
namespace {

using namespace app;

std::string content_of(const std::string& path) {
    return std::string{as_text(read_input(path, 1 << 20, "an input"))};
}

Run small_run(const std::string& kind, const std::string& operation) {
    const Measurement measurement{operation, {9, 100, 101, 2, 110}, 4000, 700, 32, 1.5};
    SetResult set{"one", "sntrup", "sntrup p=7", "toy"};
    set.bytes = {{"public_key", 70}, {"ciphertext", 60}};
    set.contenders = {{"fast", "ours", "engine", {}, {measurement}},
                      {"avx2", "<script>", "peer", Interoperation{5, 1}, {measurement}}};
    set.comparisons = {{"fast", "avx2", operation, 9, 100, 200, {2, 1.9, 2.1}, {-3, 8, 0.02}}};
    SetResult rival{"two", "rival", "", ""};
    rival.note = "a note";
    rival.rival = RivalCheck{3, {}, "it failed"};
    return {kind, {{"cpu", "a board"}}, {set, rival}};
}

}  // namespace

Target comparison_results() {
    return {{json_text(small_run("kem", "exchange")), json_text(small_run("sign", "verify")),
             json_text(small_run("tls", "handshake"))},
            [](ByteView data) {
                const Run run = read_run(as_file(data));
                for (const std::vector<Run>& runs : {std::vector{run}, std::vector{run, run}}) {
                    require(html_page(runs, section_names()).find("<script") == std::string::npos);
                    as_csv(flat_table(runs));
                    for (const auto layout : {as_plain_text, as_markdown, as_latex}) {
                        as_document(runs, section_names(), layout);
                    }
                }
            }};
}

Target sweep_records() {
    constexpr std::array formats{RecordFile::Format::csv, RecordFile::Format::jsonl};
    const Record untimed{"ntru-hps n=5 q=32 w=2", "toy, unreliable", 3, 37, 3, 1.5, 1.25};
    const Record timed{"ntru-hrss n=211 q=4096", "", 315, 431, 315, 35, 32, -70, "fast", 9, 2, 3};
    Target target{{}, [formats](ByteView data) {
                      for (const auto format : formats) {
                          const std::string path = as_file(data);
                          std::size_t count = 0;
                          try {
                              count = RecordFile{path, format}.records().size();
                          } catch (const Error&) {
                              require(content_of(path) == as_text(data));
                              continue;
                          }
                          require(RecordFile{path, format}.records().size() == count);
                      }
                  }};
    for (const auto format : formats) {
        const std::string path = as_file({});
        RecordFile file{path, format};
        file.append(untimed);
        file.append(timed);
        target.seeds.push_back(content_of(path));
    }
    return target;
}

}  // namespace ntru::testing
