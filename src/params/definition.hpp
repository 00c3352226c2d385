// A family's keys and rules, as data. One checker serves every family: see check.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ntru/bytes.hpp"
#include "ntru/ring_shape.hpp"
#include "ntru/sizes.hpp"
#include "params/values.hpp"

namespace ntru {

/// No ring is larger, which bounds the cost of every check.
inline constexpr int max_degree = 16384;

struct Rule {
    /// A rule that only prevents decryption failures is waived by `allow_failures = true`.
    enum class Purpose { structure, no_failures };

    std::string_view statement;
    bool (*holds)(const Values&);
    Purpose purpose = Purpose::structure;
    std::string_view other_culprit{};  // A key that is as likely to be the wrong one, if any.
};

struct Field {
    std::string_view key;
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::size_t count = 1;                     // How many numbers it has.
    std::vector<std::string_view> words{};     // If there are any, it is one of these instead.
    std::vector<std::string_view> needs{};     // The keys that `derive` and `rules` may read.
    Value (*derive)(const Values&) = nullptr;  // Without it, the key must be given.
    std::vector<Rule> rules{};                 // Each may assume the range and the rules before it.
    /// Files store the one-line form, so a key that is added later stays out of it at its default.
    bool is_implied = false;
    /// The fast engine's limit, if it has one besides that on the degree.
    std::optional<std::int64_t> most_fast{};
};

/// What follows from valid values.
struct Properties {
    RingShape ring;
    Sizes sizes{};
    bool cpa_only = false;
    bool can_fail = false;          // Even though every rule holds.
    bool fails_often = false;       // Known to, published or not.
    std::string_view broken{};      // How, if it is.
    std::string_view superseded{};  // By what and why, if it is.
};

/// How a family meets the keys of other software. Each function may be null.
struct ForeignKeys {
    /// An error's text, if a key is in a format that is known and cannot be read.
    std::optional<std::string> (*refusal)(const Values&, ByteView key, bool secret) = nullptr;
    /// The first byte of a key, if some software leaves it out.
    std::optional<std::uint8_t> (*omitted_header)(const Values&, bool secret) = nullptr;
    /// A warning, if a sound public key seems to belong to an incompatible variant.
    std::optional<std::string> (*warning)(const Values&, ByteView public_key) = nullptr;
};

/// A rule about the ring that takes NTL, and too long to check for built-in rings at every start.
struct Proof {
    std::string_view key;  // The value that a failure is blamed on.
    std::string_view statement;
};

struct Definition {
    std::string_view name;
    std::vector<Field> fields;  // In the order of the one-line form, the degree first.
    Properties (*describe)(const Values&);
    ForeignKeys foreign_keys{};
    std::optional<Proof> proof{};

    /// Throws `std::logic_error` if there is none.
    const Field& field(std::string_view key) const;
};

}  // namespace ntru
