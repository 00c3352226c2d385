#include "params/values.hpp"

#include <stdexcept>
#include <string>

#include "params/definition.hpp"

namespace ntru {
namespace {

[[noreturn]] void refuse(std::string_view family, std::string_view key, std::string_view fault) {
    throw std::logic_error("in " + std::string(family) + ", the key \"" + std::string(key) + "\" " +
                           std::string(fault));
}

}  // namespace

const Field& Definition::field(std::string_view key) const {
    for (const Field& candidate : fields) {
        if (candidate.key == key) return candidate;
    }
    refuse(name, key, "does not exist");
}

Values::Values(const Definition& definition)
    : definition_(&definition), values_(definition.fields.size()) {}

std::string_view Values::family() const { return definition_->name; }

std::size_t Values::index_of(std::string_view key) const {
    return &definition_->field(key) - definition_->fields.data();
}

const Value& Values::at(std::string_view key) const {
    const Value& value = values_[index_of(key)];
    if (value.empty()) refuse(family(), key, "has no value yet: list it in `needs`");
    return value;
}

std::int64_t Values::operator[](std::string_view key) const {
    const std::size_t index = index_of(key);
    if (values_[index].size() == 1 && definition_->fields[index].words.empty()) {
        return values_[index].front();
    }
    refuse(family(), key, "does not hold one number, or is not listed in `needs`");
}

bool Values::is(std::string_view key, std::string_view word) const {
    const std::vector<std::string_view>& words = definition_->field(key).words;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == word) return at(key).front() == static_cast<std::int64_t>(i);
    }
    refuse(family(), key, "has no word \"" + std::string(word) + "\"");
}

}  // namespace ntru
