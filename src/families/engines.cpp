// Chooses the engine that runs a set.
#include "core/rounding.hpp"
#include "families/table.hpp"
#include "ntru/kem.hpp"
#include "params/set_data.hpp"
#include "scheme/signature_scheme.hpp"

namespace ntru {
namespace {

// Returns `fast` or `reference`, whichever was asked for and can run the set.
Engine chosen_engine(const ParameterSet& set, Engine engine, bool has_reference) {
    const std::optional<std::string> obstacle = why_not_fast(set);
    if (engine == Engine::automatic) engine = obstacle ? Engine::reference : Engine::fast;
    if (engine == Engine::fast && obstacle) {
        throw Error("the fast engine does not cover " + mention(set) + ": " + *obstacle +
                    "\n  the NTL engine runs it, though not in constant time: ask for it with "
                    "--engine ntl, or Engine::reference");
    }
    if (engine == Engine::reference && !has_reference) {
        throw Error("this program has no NTL engine to run " + mention(set) +
                    "\n  link it with ntru::ntru instead of ntru::kem");
    }
    return engine;
}

}  // namespace

std::optional<std::string> why_not_fast(const ParameterSet& set) {
    const Family* family = find_family(set.family());
    if (family != nullptr && family->make_fast_signer != nullptr) return std::nullopt;
    if (family == nullptr || family->make_fast == nullptr) {
        return "it does not have the family " + set.family();
    }
    return family->why_not_covered(SetData::of(set).values);
}

Kem::Kem(const ParameterSet& set, Engine engine) : Kem(set, engine, Strategy::ntl) {}

Kem::Kem(const ParameterSet& set, Strategy strategy) : Kem(set, Engine::reference, strategy) {}

Kem::Kem(const ParameterSet& set, Engine engine, Strategy strategy) : set_(set), engine_(engine) {
    const Family* family = find_family(set.family());
    if (family == nullptr || engine == Engine::custom) {
        throw Error("a custom Kem needs its Scheme\n  build it as Kem{identity, scheme}");
    }
    const Values& values = SetData::of(set).values;
    if (set.signs()) {
        throw Error(mention(set) +
                    " is for signatures, not for key encapsulation\n"
                    "  use it with ntru-sign or a Signer, or choose a set from `ntru-kem list`");
    }
    engine_ = chosen_engine(set, engine, family->make_reference != nullptr);
    if (engine_ == Engine::fast) {
        const Isa isa = selected_isa();
        isa_ = name_of(isa);
        scheme_ = family->make_fast(values, isa);
    } else {
        scheme_ = family->make_reference(values, strategy);
        strategy_ = strategy;
    }
}

Signer::Signer(const ParameterSet& set, Engine engine) : set_(set), engine_(engine) {
    const Family* family = find_family(set.family());
    if (family == nullptr || !set.signs()) {
        throw Error(mention(set) +
                    " is for key encapsulation, not for signatures\n"
                    "  use it with ntru-kem or a Kem, or choose a set such as falcon512");
    }
    const bool has_reference = family->make_reference_signer != nullptr;
    if (engine == Engine::custom || (engine == Engine::reference && !has_reference)) {
        throw Error(mention(set) + " has no " + std::string(name_of(engine)) +
                    " engine\n  ask for --engine auto, or Engine::automatic");
    }
    const Values& values = SetData::of(set).values;
    engine_ = chosen_engine(set, engine, has_reference);
    const RoundingToNearest rounding;  // For the scheme's tables.
    if (engine_ == Engine::fast) {
        const Isa isa = selected_isa();
        isa_ = name_of(isa);
        scheme_ = family->make_fast_signer(values, isa);
    } else {
        scheme_ = family->make_reference_signer(values);
    }
}

}  // namespace ntru
