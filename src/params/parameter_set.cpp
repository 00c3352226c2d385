// The factories are in catalogue/ and files/, which know the families and the file format.
#include <mutex>

#include "core/words.hpp"
#include "ntru/text.hpp"
#include "params/set_data.hpp"

namespace ntru {

ParameterSet SetData::wrap(SetData data) {
    return ParameterSet{std::make_shared<const SetData>(std::move(data))};
}

ParameterSet::ParameterSet(std::shared_ptr<const SetData> data) : data_(std::move(data)) {}

const std::string& ParameterSet::name() const { return data_->name; }
const std::string& ParameterSet::family() const { return data_->family; }
const std::string& ParameterSet::description() const { return data_->description; }
const std::string& ParameterSet::reference() const { return data_->reference; }
const std::string& ParameterSet::to_string() const { return data_->identity; }
const std::string& ParameterSet::ring() const { return data_->ring; }
const Sizes& ParameterSet::sizes() const { return data_->sizes; }
std::optional<int> ParameterSet::nist_level() const { return data_->nist_level; }
bool ParameterSet::is_published() const { return data_->published; }

std::optional<RingShape> ParameterSet::ring_shape() const {
    if (!data_->checked) return std::nullopt;
    return data_->properties().ring;
}

const std::vector<Label>& ParameterSet::labels() const {
    static std::mutex mutex;
    std::unique_lock lock{mutex};
    if (!data_->labels) {
        lock.unlock();  // Other sets need not wait for this one's estimate.
        auto found =
            data_->find_labels != nullptr ? data_->find_labels(*data_) : std::vector<Label>{};
        lock.lock();
        if (!data_->labels) data_->labels = std::move(found);
    }
    return *data_->labels;
}

std::int64_t ParameterSet::value(std::string_view key) const {
    if (data_->checked) {
        for (const Field& field : data_->values().definition().fields) {
            if (field.key == key && field.count == 1 && field.words.empty()) {
                return data_->values()[key];
            }
        }
    }
    throw Error(to_string() + " has no whole number called \"" + excerpt(key) + "\"");
}

bool ParameterSet::operator==(const ParameterSet& other) const {
    // Two custom schemes may share an identity by mistake; their buffers must still fit.
    return data_ == other.data_ || (to_string() == other.to_string() && sizes() == other.sizes());
}

ParameterSet custom_set(std::string_view identity, const Sizes& sizes) {
    if (identity.empty() || trimmed(identity) != identity || printable(identity) != identity) {
        throw Error("\"" + excerpt(identity) +
                    "\" cannot identify a scheme\n"
                    "  give one line of printable text, with no space at either end");
    }
    SetData data;
    data.name = identity;
    data.family = custom_family;
    data.identity = data.family + " " + data.name;
    data.sizes = sizes;
    return SetData::wrap(std::move(data));
}

std::string mention(const ParameterSet& set) {
    return set.name() == set.to_string() ? set.name() : set.name() + " (" + set.to_string() + ")";
}

}  // namespace ntru
