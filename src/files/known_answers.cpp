#include "ntru/known_answers.hpp"

#include <fmt/format.h>

#include <array>

#include "catalogue/siblings.hpp"
#include "files/rsp.hpp"

namespace ntru {
namespace {
namespace kem_records {

using Dialect = SeededRandom::Dialect;
using rsp::count, rsp::Record, rsp::seed;

enum Part : std::size_t { pk = seed + 1, sk, ct, ss };
constexpr std::array<std::string_view, 6> part_names{"count", "seed", "pk", "sk", "ct", "ss"};

Record exchange_from(const Kem& kem, ByteView record_seed, Dialect dialect) {
    SeededRandom random{record_seed, dialect};
    const KeyPair keys = kem.generate_keys(random);
    const Encapsulation sent = kem.encapsulate(keys.public_key, random);
    Record record{part_names};
    record.set(seed, record_seed);
    record.set(pk, keys.public_key.bytes());
    record.set(sk, keys.secret_key.bytes());
    record.set(ct, sent.ciphertext.bytes());
    record.set(ss, sent.secret.bytes());
    return record;
}

// Narrows `dialects` to those that come closest, and returns the first part that they get wrong.
std::optional<Part> replay(const Kem& kem, const Record& record, std::vector<Dialect>& dialects) {
    if (dialects.empty()) dialects = {Dialect::nist, Dialect::pqclean};
    std::vector<Dialect> best;
    std::vector<Part> fewest_wrong;
    for (const Dialect dialect : dialects) {
        const Record ours = exchange_from(kem, record.bytes[seed], dialect);
        std::vector<Part> wrong{pk, sk, ct, ss};
        std::erase_if(wrong, [&](Part part) { return ours.bytes[part] == record.bytes[part]; });
        if (best.empty() || wrong.size() < fewest_wrong.size()) {
            best.clear();
            fewest_wrong = wrong;
        }
        if (wrong == fewest_wrong) best.push_back(dialect);
    }
    dialects = best;
    if (fewest_wrong.empty()) return std::nullopt;
    return fewest_wrong.front();
}

std::optional<Part> decapsulate(const Kem& kem, const Record& record, bool was_replayed) {
    const ParameterSet& set = kem.set();
    if (record.bytes[sk].size() != set.sizes().secret_key) return sk;
    if (record.bytes[ct].size() != set.sizes().ciphertext) return ct;
    const SecretKey key{set, record.bytes[sk]};
    if (record.has(pk) && !was_replayed) {
        const std::optional<PublicKey> ours = kem.public_key_of(key);
        if (ours && !same_bytes(ours->bytes(), record.bytes[pk])) return pk;
    }
    const SharedSecret secret = kem.decapsulate(key, {set, record.bytes[ct]});
    if (same_bytes(secret.bytes(), record.bytes[ss])) return std::nullopt;
    return ss;
}

std::optional<Part> first_wrong_part(const Kem& kem, const Record& record,
                                     std::vector<Dialect>& dialects) {
    const std::optional<Part> wrong =
        record.has(seed) ? replay(kem, record, dialects) : std::nullopt;
    return wrong ? wrong : decapsulate(kem, record, record.has(seed));
}

std::optional<std::string> matching_sibling(const ParameterSet& set, const Record& record) {
    for (const Sibling& sibling : siblings_of(set)) {
        std::vector<Dialect> dialects;
        if (first_wrong_part(Kem{sibling.set, Engine::automatic}, record, dialects)) continue;
        return fmt::format("the file is of {}: check it against \"{}\"", sibling.difference,
                           sibling.set.name());
    }
    return std::nullopt;
}

}  // namespace kem_records
}  // namespace

KnownAnswers::KnownAnswers(const Kem& kem, SeededRandom::Dialect dialect, ByteView master_seed)
    : kem_(kem), dialect_(dialect), seeds_(rsp::seed_source(master_seed)) {}

std::string KnownAnswers::next_record() {
    using namespace kem_records;
    Bytes record_seed(SeededRandom::seed_size);
    seeds_.draw(record_seed);
    Record record = exchange_from(kem_, record_seed, dialect_);
    record.numbers[count] = count_++;
    return rsp::text_of(record, part_names);
}

KnownAnswerDiagnosis diagnose_known_answers(const Kem& kem, const std::string& path) {
    using namespace kem_records;
    rsp::Reader reader{path, part_names, "ntru-kem"};
    KnownAnswerReport report;
    for (; const std::optional<Record> record = reader.next(); ++report.records) {
        if (record->has(seed)) reader.require(*record, pk);
        for (const Part part : {sk, ct, ss}) reader.require(*record, part);
        const std::optional<Part> wrong = first_wrong_part(kem, *record, report.dialects);
        if (!wrong) continue;
        report.mismatch = {record->numbers[count], record->lines[*wrong],
                           std::string(part_names[*wrong])};
        if (report.records > 0) break;
        if (auto cause = matching_sibling(kem.set(), *record)) return {report, cause};
        const auto is_sound = [&](const Record& next) { return !decapsulate(kem, next, false); };
        return {report, rsp::replay_alone_differs(reader, *record, is_sound, "decapsulate")};
    }
    return {report, std::nullopt};
}

KnownAnswerReport check_known_answers(const Kem& kem, const std::string& path) {
    return diagnose_known_answers(kem, path).report;
}

}  // namespace ntru
