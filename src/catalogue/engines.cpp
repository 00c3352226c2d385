// Chooses the engine that runs a set.
#include <fmt/format.h>

#include "catalogue/family.hpp"
#include "core/rounding.hpp"
#include "kernels/wrap.hpp"
#include "ntru/kem.hpp"
#include "ntru/signature_scheme.hpp"
#include "params/set_data.hpp"

namespace ntru {
namespace {

// Returns `fast` or `reference`, whichever was asked for and can run the set.
Engine chosen_engine(const ParameterSet& set, Engine engine, bool has_reference) {
    const std::optional<std::string> obstacle = why_not_fast(set);
    if (engine == Engine::automatic) engine = obstacle ? Engine::reference : Engine::fast;
    if (engine == Engine::fast && obstacle) {
        throw Error(ErrorCode::needs_ntl_engine,
                    "the fast engine does not cover " + mention(set) + ": " + *obstacle +
                        "\n  the NTL engine runs it, though not in constant time");
    }
    if (engine == Engine::reference && !has_reference) {
        throw Error("this program has no NTL engine to run " + mention(set) +
                    "\n  link it with ntru::ntru instead of ntru::kem");
    }
    return engine;
}

BackEnd chosen_back_end(std::optional<BackEnd> wanted) {
    return wanted ? back_end_named(name_of(*wanted)) : default_back_end();
}

}  // namespace

std::optional<std::string> why_not_fast(const ParameterSet& set) {
    const Family* family = find_family(set.family());
    if (family == nullptr || family->fast == nullptr) {
        return "it does not have the family " + set.family();
    }
    const Values& values = SetData::of(set).values();
    for (const Field& field : family->definition.fields) {
        const bool is_degree = &field == &family->definition.fields.front();
        const std::optional<std::int64_t> limit = is_degree ? max_kernel_degree : field.most_fast;
        if (!limit || values[field.key] <= *limit) continue;
        return fmt::format("{} = {} is above its limit of {}", field.key, values[field.key],
                           *limit);
    }
    return std::nullopt;
}

Kem::Kem(const ParameterSet& set, Engine engine)
    : Kem(set, engine, Strategy::planned, std::nullopt) {}

Kem::Kem(const ParameterSet& set, BackEnd back_end)
    : Kem(set, Engine::fast, Strategy::planned, back_end) {}

Kem::Kem(const ParameterSet& set, Strategy strategy)
    : Kem(set, Engine::reference, strategy, std::nullopt) {}

Kem::Kem(const ParameterSet& set, Engine engine, Strategy strategy, std::optional<BackEnd> back_end)
    : set_(set), engine_(engine) {
    const Family* family = find_family(set.family());
    if (family == nullptr || engine == Engine::custom) {
        throw Error("a custom Kem needs its Scheme\n  build it as Kem{identity, scheme}");
    }
    const Values& values = SetData::of(set).values();
    if (set.signs()) {
        throw Error(ErrorCode::set_signs,
                    mention(set) + " is for signatures, not for key encapsulation");
    }
    engine_ = chosen_engine(set, engine, family->ntl.make_kem != nullptr);
    if (engine_ == Engine::fast) {
        const BackEnd chosen = chosen_back_end(back_end);
        isa_ = name_of(chosen);
        scheme_ = family->fast(chosen).make_kem(values);
    } else {
        scheme_ = family->ntl.make_kem(values, strategy);
        strategy_ = strategy;
    }
}

Signer::Signer(const ParameterSet& set, Engine engine) : Signer(set, engine, std::nullopt) {}

Signer::Signer(const ParameterSet& set, BackEnd back_end) : Signer(set, Engine::fast, back_end) {}

Signer::Signer(const ParameterSet& set, Engine engine, std::optional<BackEnd> back_end)
    : set_(set), engine_(engine) {
    const Family* family = find_family(set.family());
    if (family == nullptr && set.signs()) {
        throw Error(
            "a custom Signer needs its SignatureScheme\n  build it as Signer{identity, sizes, "
            "scheme}");
    }
    if (!set.signs()) {
        throw Error(ErrorCode::set_does_not_sign,
                    mention(set) + " is for key encapsulation, not for signatures");
    }
    const bool has_reference = family->ntl.make_signer != nullptr;
    if (engine == Engine::custom || (engine == Engine::reference && !has_reference)) {
        throw Error(ErrorCode::no_such_engine,
                    mention(set) + " has no " + std::string(name_of(engine)) + " engine");
    }
    const Values& values = SetData::of(set).values();
    engine_ = chosen_engine(set, engine, has_reference);
    const RoundingToNearest rounding;  // For the scheme's tables.
    if (engine_ == Engine::fast) {
        const BackEnd chosen = chosen_back_end(back_end);
        isa_ = name_of(chosen);
        scheme_ = family->fast(chosen).make_signer(values, family->ntl.generate_secret_key);
    } else {
        scheme_ = family->ntl.make_signer(values);
    }
}

}  // namespace ntru
