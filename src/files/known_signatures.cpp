// Known answers for signatures.
#include <array>

#include "files/rsp.hpp"
#include "ntru/known_answers.hpp"

namespace ntru {
namespace {
namespace signature_records {

using rsp::count, rsp::Record, rsp::seed;

enum Part : std::size_t { mlen = seed + 1, msg, pk, sk, smlen, sm };
constexpr std::array<std::string_view, 8> part_names{"count", "seed", "mlen",  "msg",
                                                     "pk",    "sk",   "smlen", "sm"};

template <typename Key>
std::optional<Key> sound_key(const Signer& signer, ByteView bytes, std::size_t size) {
    if (bytes.size() != size) return std::nullopt;
    Key key{signer.set(), bytes};
    if (!signer.is_consistent(key)) return std::nullopt;
    return key;
}

bool opens(const Signer& signer, const PublicKey& key, const Record& record) try {
    const SignedMessage opened = signer.split_signed_message(record.bytes[sm]);
    return same_bytes(opened.message, record.bytes[msg]) &&
           signer.verify(key, opened.message, opened.signature);
} catch (const Error&) {
    return false;  // It does not have the layout.
}

std::optional<Part> first_wrong_part(const Signer& signer, const Record& record, bool replay) {
    const Sizes& sizes = signer.set().sizes();
    const auto public_key = sound_key<PublicKey>(signer, record.bytes[pk], sizes.public_key);
    if (!public_key) return pk;
    if (record.has(mlen) && record.numbers[mlen] != record.bytes[msg].size()) return mlen;
    if (record.has(smlen) && record.numbers[smlen] != record.bytes[sm].size()) return smlen;
    if (record.has(sk)) {
        const auto secret_key = sound_key<SecretKey>(signer, record.bytes[sk], sizes.secret_key);
        if (!secret_key) return sk;
        if (signer.public_key_of(*secret_key).value_or(*public_key) != *public_key) return pk;
        if (replay) {
            SeededRandom random{record.bytes[seed]};
            signer.generate_keys(random);  // Only to use up its share of the randomness.
            const Signature ours = signer.sign(*secret_key, record.bytes[msg], random);
            if (!same_bytes(signer.join_signed_message(ours, record.bytes[msg]), record.bytes[sm]))
                return sm;
        }
    }
    if (!opens(signer, *public_key, record)) return sm;
    return std::nullopt;
}

}  // namespace signature_records
}  // namespace

KnownSignatures::KnownSignatures(const Signer& signer, ByteView master_seed)
    : signer_(signer), seeds_(rsp::seed_source(master_seed)) {}

std::string KnownSignatures::next_record() {
    using namespace signature_records;
    Record record{part_names};
    record.numbers[count] = count_++;
    record.numbers[mlen] = 33 * count_;
    record.bytes[seed].resize(SeededRandom::seed_size);
    record.bytes[msg].resize(record.numbers[mlen]);
    seeds_.draw(record.bytes[seed]);
    seeds_.draw(record.bytes[msg]);

    SeededRandom random{record.bytes[seed]};
    const KeyPair keys = signer_.generate_keys(random);
    const Signature signature = signer_.sign(keys.secret_key, record.bytes[msg], random);
    record.set(pk, keys.public_key.bytes());
    record.set(sk, keys.secret_key.bytes());
    record.set(sm, signer_.join_signed_message(signature, record.bytes[msg]));
    record.numbers[smlen] = record.bytes[sm].size();
    return rsp::text_of(record, part_names);
}

KnownAnswerDiagnosis diagnose_known_answers(const Signer& signer, const std::string& path) {
    using namespace signature_records;
    rsp::Reader reader{path, part_names, "ntru-sign"};
    KnownAnswerReport report;
    while (const std::optional<Record> record = reader.next()) {
        for (const Part part : {pk, sm}) reader.require(*record, part);
        if (record->has(seed)) {
            reader.require(*record, sk);
            report.dialects = {SeededRandom::Dialect::nist};
        }
        if (const auto wrong = first_wrong_part(signer, *record, record->has(seed))) {
            report.mismatch = {record->numbers[count], record->lines[*wrong],
                               std::string(part_names[*wrong])};
            if (report.records > 0) break;
            const auto is_sound = [&](const Record& next) {
                return !first_wrong_part(signer, next, false);
            };
            return {report, rsp::replay_alone_differs(reader, *record, is_sound, "verify")};
        }
        ++report.records;
    }
    return {report, std::nullopt};
}

KnownAnswerReport check_known_answers(const Signer& signer, const std::string& path) {
    return diagnose_known_answers(signer, path).report;
}

}  // namespace ntru
