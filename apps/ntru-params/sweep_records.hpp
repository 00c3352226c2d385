// A sweep's results: one line a point, in a file that outlives a kill.
#pragma once

#include <fstream>
#include <optional>
#include <string>
#include <vector>

namespace ntru::app {

struct Record {
    std::string parameters;
    std::string labels;
    double public_key_bytes = 0, secret_key_bytes = 0, ciphertext_bytes = 0;
    double classical_bits = 0, quantum_bits = 0;
    std::optional<double> log2_failure{};
    std::string engine{};  // Empty, like the times, if it was not timed.
    std::optional<double> keygen_us{}, encaps_us{}, decaps_us{};
};

class RecordFile {
public:
    enum class Format { csv, jsonl };

    /// "-" is standard output. A file that exists must be a sweep's in this format, perhaps saved
    /// again by a spreadsheet. It is continued without the half line that a kill may have left.
    RecordFile(std::string path, Format format);

    const std::vector<Record>& records() const { return records_; }
    void append(const Record& record);

private:
    void resume();
    void write(const std::string& text);

    std::string path_;
    Format format_;
    std::string line_end_ = "\n";
    bool missing_line_end_ = false;
    std::ofstream file_;
    std::vector<Record> records_;
};

}  // namespace ntru::app
