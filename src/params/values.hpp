// The values of one set, by key. A key or word that its family does not define is a mistake in the
// code, and throws `std::logic_error`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ntru {

struct Definition;

/// Usually one number. A word is its index among its field's `words`.
using Value = std::vector<std::int64_t>;

class Values {
public:
    /// None is there yet. The definition must outlive them.
    explicit Values(const Definition& definition);

    const Definition& definition() const { return *definition_; }
    std::string_view family() const;

    bool has(std::string_view key) const { return !values_[index_of(key)].empty(); }
    void set(std::string_view key, Value value) { values_[index_of(key)] = std::move(value); }

    // The rest need the value to be there.

    const Value& at(std::string_view key) const;

    /// A field's one number.
    std::int64_t operator[](std::string_view key) const;

    /// The same where the field's range fits an int.
    int small(std::string_view key) const { return static_cast<int>((*this)[key]); }

    /// Whether a field of words has this one.
    bool is(std::string_view key, std::string_view word) const;

private:
    std::size_t index_of(std::string_view key) const;

    const Definition* definition_;
    std::vector<Value> values_;  // In the order of the fields.
};

}  // namespace ntru
