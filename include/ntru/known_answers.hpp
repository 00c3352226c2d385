// Known-answer files in NIST's .rsp format.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ntru/kem.hpp"
#include "ntru/signer.hpp"

namespace ntru {

/// Makes the records that NIST's generator would.
class KnownAnswers {
public:
    /// The records' seeds are drawn from the 48 bytes of `seed`; by default 00 01 ... 2F.
    explicit KnownAnswers(const Kem& kem,
                          SeededRandom::Dialect dialect = SeededRandom::Dialect::nist,
                          ByteView seed = {});

    /// The lines count, seed, pk, sk, ct and ss, and an empty one.
    std::string next_record();

private:
    Kem kem_;
    SeededRandom::Dialect dialect_;
    SeededRandom seeds_;
    std::size_t count_ = 0;
};

/// The same for signatures. About one Falcon key in twenty is not the one that the designers' code
/// makes from that seed: theirs passes over some candidates that its solver cannot finish.
class KnownSignatures {
public:
    explicit KnownSignatures(const Signer& signer, ByteView seed = {});

    /// The lines count, seed, mlen, msg, pk, sk, smlen and sm, and an empty one.
    std::string next_record();

private:
    Signer signer_;
    SeededRandom seeds_;
    std::size_t count_ = 0;
};

struct KnownAnswerReport {
    struct Mismatch {
        std::size_t count;  ///< The record's own number.
        std::size_t line;
        std::string field;
    };

    std::size_t records = 0;  ///< How many matched, up to the first that did not.
    std::vector<SeededRandom::Dialect> dialects;  ///< Those that fit; none if no record had a seed.
    std::optional<Mismatch> mismatch;
};

/// Replays each record from its seed, and decapsulates it. A record without a seed is only
/// decapsulated. Throws if the file is malformed or has no records. "-" is standard input.
KnownAnswerReport check_known_answers(const Kem& kem, const std::string& path);

/// Verifies each record. One with a seed is also signed again, with its own secret key and the
/// randomness that follows key generation's.
KnownAnswerReport check_known_answers(const Signer& signer, const std::string& path);

struct KnownAnswerDiagnosis {
    KnownAnswerReport report;
    /// Why the file differs, if that can be told: it is for a sibling of the set, or its records
    /// are sound and only their randomness was drawn in another way.
    std::optional<std::string> cause;
};

/// `check_known_answers`, and after a mismatch a search for its cause.
KnownAnswerDiagnosis diagnose_known_answers(const Kem& kem, const std::string& path);
KnownAnswerDiagnosis diagnose_known_answers(const Signer& signer, const std::string& path);

}  // namespace ntru
