// Which sets are TLS groups, and under which code points.
#include <fmt/format.h>
#include <openssl/objects.h>
#include <strings.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <sstream>

#include "algorithm.hpp"
#include "ntru/analysis.hpp"
#include "ntru/text.hpp"
#include "start.hpp"

namespace ntru::provider {
namespace {

/// A set's hybrid has the code point after the set's own.
struct Assignment {
    const char* set;
    unsigned code_point;
};

// These are on the wire, so a row never changes. RFC 8446 keeps 0xfe00 to 0xfeff for private use.
constexpr Assignment assignments[] = {
    {"ntruhps2048509", 0xfe40},  {"ntruhps2048677", 0xfe42}, {"ntruhps4096821", 0xfe44},
    {"ntruhps40961229", 0xfe46}, {"ntruhrss701", 0xfe48},    {"ntruhrss1373", 0xfe4a},
    {"sntrup653", 0xfe4c},       {"sntrup761", 0xfe4e},      {"sntrup857", 0xfe50},
    {"sntrup953", 0xfe52},       {"sntrup1013", 0xfe54},     {"sntrup1277", 0xfe56},
    {"ntrulpr653", 0xfe58},      {"ntrulpr761", 0xfe5a},     {"ntrulpr857", 0xfe5c},
    {"ntrulpr953", 0xfe5e},      {"ntrulpr1013", 0xfe60},    {"ntrulpr1277", 0xfe62},
    {"newhope512cca", 0xfe64},   {"newhope1024cca", 0xfe66}, {"hrss701-boringssl", 0xfe68},
};
constexpr unsigned first_own_point = 0xfec0;
constexpr unsigned last_own_point = 0xfefe;

const Assignment* assignment_of(const ParameterSet& set) {
    const auto* found = std::ranges::find(assignments, set.name(), &Assignment::set);
    return found == std::end(assignments) ? nullptr : found;
}

// A key type with the name of one of OpenSSL's would be fetched in its place.
bool is_openssls_name(std::string name) {
    const auto is_known = [&] { return OBJ_txt2nid(name.c_str()) != NID_undef; };
    if (is_known()) return true;
    for (char& c : name) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return is_known() || name == "EC" || name == "DH" || name == "DHX" || name.starts_with("P-");
}

class GroupList {
public:
    explicit GroupList(const Core& core) : core_(core) {}

    void add(const ParameterSet& set, unsigned code_point) {
        require_fit_for_group(set);
        const unsigned bits = security_bits_of(set);
        groups.push_back(std::make_unique<Group>(core_, set, code_point, bits, false));
        groups.push_back(std::make_unique<Group>(core_, set, code_point + 1, bits, true));
    }

    void add_own(const ParameterSet& set, unsigned code_point) {
        if (code_point < first_own_point || code_point > last_own_point || code_point % 2 != 0 ||
            is_taken(code_point)) {
            throw Error(
                fmt::format("{:#x} cannot be the code point of {}\n"
                            "  give each set another even one, from {:#x} to {:#x}",
                            code_point, set.name(), first_own_point, last_own_point));
        }
        require_free_name(set.name());
        add(set, code_point);
    }

    bool is_taken(unsigned code_point) const {
        return std::ranges::count(groups, code_point, &Group::code_point) > 0;
    }

    std::vector<std::unique_ptr<Group>> groups;

private:
    void require_free_name(const std::string& name) const {
        constexpr std::string_view allowed =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
        const bool plain = name.size() <= 40 && name.find_first_not_of(allowed) == name.npos &&
                           allowed.find(name.front()) < allowed.find('0') &&
                           strncasecmp(name.c_str(), "x25519", 6) != 0;
        const bool taken = std::ranges::any_of(groups, [&](const auto& group) {
            return strcasecmp(group->name.c_str(), name.c_str()) == 0;
        });
        const bool is_built_in_signer = strncasecmp(name.c_str(), "falcon", 6) == 0;
        if (plain && !taken && !is_built_in_signer && !is_openssls_name(name)) return;
        throw Error(fmt::format(
            "a group cannot be called \"{}\"\n  give the set a `name` that no algorithm has: a "
            "letter, then up to 39 letters, digits, - or _",
            name));
    }

    const Core& core_;
};

// "0xfec0 /etc/ssl/mine.toml; 0xfec2 /etc/ssl/other.toml"
void add_configured(GroupList& list, const std::string& setting) {
    std::istringstream entries{setting};
    for (std::string entry; std::getline(entries >> std::ws, entry, ';');) {
        std::istringstream words{entry.erase(entry.find_last_not_of(" \t") + 1)};
        std::string number, path;
        std::getline(words >> number >> std::ws, path);
        unsigned code_point = 0;
        const char* const end = number.data() + number.size();
        if (path.empty() || path == "-" || !number.starts_with("0x") ||
            std::from_chars(number.data() + 2, end, code_point, 16).ptr != end) {
            throw Error(
                fmt::format("\"{}\" cannot be read\n  write sets = 0xfec0 FILE; 0xfec2 FILE",
                            printable(entry)));
        }
        const ParameterSet set = ParameterSet::load(path);
        list.add_own(set, code_point);
        // OpenSSL has no channel for warnings, and its error queue would fail a later call.
        for (const Label& label : set.labels()) {
            const std::string warning =
                fmt::format("ntru provider: warning: {} is labelled {}: {}\n", set.name(),
                            label.name, label.reason);
            std::fputs(warning.c_str(), stderr);
        }
    }
}

}  // namespace

void require_fit_for_group(const ParameterSet& set) {
    for (const Label& label : set.labels()) {
        if (label.only_warns()) continue;
        throw Error(fmt::format("{} is labelled {}: {}\n  a group needs a set without labels",
                                set.name(), label.name, label.reason));
    }
    if (set.signs()) {
        throw Error(set.name() + " is not a KEM\n  give a set that exchanges keys");
    }
    if (const auto obstacle = why_not_fast(set)) {
        throw Error(fmt::format("the fast engine does not cover {}: {}\n  a group needs it",
                                set.name(), *obstacle));
    }
}

unsigned security_bits_of(const ParameterSet& set) {
    // A file may claim any level, so the built-in twin's is taken.
    const auto& catalogue = ParameterSet::catalogue();
    const auto twin = std::ranges::find(catalogue, set);
    const std::optional<int> level = twin == catalogue.end() ? std::nullopt : twin->nist_level();
    if (!level) return static_cast<unsigned>(estimate(set).classical_bits);
    return *level <= 2 ? 128 : *level <= 4 ? 192 : 256;
}

Group::Group(const Core& loader, const ParameterSet& set, unsigned point, unsigned bits,
             bool hybrid)
    : Algorithm(loader, (hybrid ? "x25519_" : "") + set.name(), point, bits),
      set_(set),
      hybrid_(hybrid) {}

const Kem& Group::kem() const {
    return kem_.get([&] { return hybrid_ ? hybrid_with_x25519(Kem{set_}) : Kem{set_}; });
}

Key Group::generate_key() const {
    const KeyPair keys = kem().generate_keys();
    return key_of(keys.public_key, keys.secret_key.bytes());
}

Key Group::import_key(ByteView public_key, ByteView secret_key) const {
    const ParameterSet& set = kem().set();
    if (secret_key.empty()) return key_of({set, public_key}, {});
    const SecretKey own{set, secret_key};
    const auto derived = public_key.empty() ? kem().public_key_of(own) : std::nullopt;
    const PublicKey shown = derived ? *derived : PublicKey{set, public_key};
    const Encapsulation trial = kem().encapsulate(shown);
    if (kem().decapsulate(own, trial.ciphertext) != trial.secret) refuse_mismatch();
    return key_of(shown, secret_key);
}

std::vector<ParameterSet> built_in_sets() {
    std::vector<ParameterSet> sets = ParameterSet::catalogue();
    std::erase_if(sets, [](const auto& set) { return !assignment_of(set) && !certifies(set); });
    return sets;
}

std::vector<std::unique_ptr<Group>> make_groups(const Core& core,
                                                const std::vector<ParameterSet>& more_sets) {
    GroupList list{core};
    for (const ParameterSet& set : ParameterSet::catalogue()) {
        if (const Assignment* row = assignment_of(set)) list.add(set, row->code_point);
    }
    try {
        add_configured(list, core.setting("sets"));
    } catch (const Error& error) {
        throw error.at("`sets` in OpenSSL's configuration");
    }
    unsigned code_point = first_own_point;
    for (const ParameterSet& set : more_sets) {
        while (list.is_taken(code_point)) code_point += 2;
        list.add_own(set, code_point);
    }
    return std::move(list.groups);
}

}  // namespace ntru::provider
