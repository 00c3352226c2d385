#include "scheme/degenerate.hpp"

#include <algorithm>

#include "params/set_data.hpp"

namespace ntru {
namespace {

constexpr const char* cure = "\n  the file is damaged or was never filled: get a fresh copy";

// The bytes of a shorter key, which only a toy has, can all be equal by chance.
constexpr std::size_t least_judged_size = 64;

std::optional<std::string> why_one_byte(const ParameterSet& set, ByteView key) {
    if (set.family() == custom_family || key.size() < least_judged_size ||
        !same_bytes(key.first(key.size() - 1), key.last(key.size() - 1))) {
        return std::nullopt;
    }
    return std::string("it is degenerate: all its bytes are the same") + cure;
}

// A sound public key looks uniform, with over 4 bits of entropy in each byte, so a run of 48 bytes
// that repeat has a chance under 2^-160. Equal coefficients repeat within 16 bytes.
std::optional<std::size_t> start_of_repetition(ByteView key) {
    constexpr std::size_t longest_period = 16, run_length = 48;
    for (std::size_t period = 1; period <= longest_period; ++period) {
        for (std::size_t i = period, run = 0; i < key.size(); ++i) {
            run = key[i] == key[i - period] ? run + 1 : 0;
            if (run == run_length) return i + 1 - run - period;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> why_degenerate(const PublicKey& key) {
    if (auto flaw = why_one_byte(key.set(), key.bytes())) return flaw;
    const std::optional<std::size_t> start = start_of_repetition(key.bytes());
    // A toy's secret can be so sparse that its public key is too.
    if (!start || key.set().family() == custom_family ||
        std::ranges::count(key.set().labels(), "toy", &Label::name) > 0) {
        return std::nullopt;
    }
    return "it is degenerate: its bytes repeat from offset " + std::to_string(*start) + cure;
}

std::optional<std::string> why_degenerate(const SecretKey& key) {
    return why_one_byte(key.set(), key.bytes());
}

}  // namespace ntru
