#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ntru/error.hpp"
#include "ntru/ring_shape.hpp"
#include "ntru/sizes.hpp"

namespace ntru {

struct SetData;

/// A reason not to protect real data with a set. Show it wherever the set is used.
struct Label {
    /// "broken", "superseded", "cpa-only", "toy", "overstretched" or "unreliable".
    std::string name;
    std::string reason;

    /// File encryption and TLS refuse a set with any other label.
    bool only_warns() const { return name == "overstretched"; }
};

/// A family and values that obey its rules. Immutable, cheap to copy and safe to share.
class ParameterSet {
public:
    /// A built-in set. Case, `-` and `_` do not count.
    static ParameterSet named(std::string_view name);

    /// The one-line form, such as "ntru-hps n=557 q=2048".
    static ParameterSet parse(std::string_view line);

    /// A parameter file; "-" is standard input.
    static ParameterSet load(const std::string& path);

    /// Whichever of the three `text` is. A built-in name wins over a file of that name.
    static ParameterSet resolve(const std::string& text);

    /// The built-in sets, by family and then by degree. Some are for signatures: see `signs`.
    static const std::vector<ParameterSet>& catalogue();

    const std::string& name() const;
    const std::string& family() const;
    const std::string& description() const;
    const std::string& reference() const;

    /// The one-line form with the derived values spelled out. It is the set's identity.
    const std::string& to_string() const;

    /// A whole-number value, given or derived, such as "q". Throws if the set has none by that key.
    std::int64_t value(std::string_view key) const;

    /// For people to read: "Z_2048[x]/(x^509 - 1)".
    const std::string& ring() const;

    /// The same for programs. Nothing for a custom set. `Ring::of` gives the ring to compute in.
    std::optional<RingShape> ring_shape() const;

    const Sizes& sizes() const;

    /// Whether it is for a `Signer`. Otherwise it is for a `Kem`.
    bool signs() const { return sizes().signature > 0; }

    /// What the designers or the file claim, not an estimate.
    std::optional<int> nist_level() const;

    /// Whether a built-in set has these values.
    bool is_published() const;
    const std::vector<Label>& labels() const;

    /// Names do not count.
    bool operator==(const ParameterSet& other) const;

    // Moving copies, so there is no empty state.
    ParameterSet(const ParameterSet&) = default;
    ParameterSet& operator=(const ParameterSet&) = default;

private:
    friend struct SetData;
    explicit ParameterSet(std::shared_ptr<const SetData> data);

    std::shared_ptr<const SetData> data_;
};

}  // namespace ntru
