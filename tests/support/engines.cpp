#include "support/engines.hpp"

#include "params/set_data.hpp"
#include "support/recipe.hpp"
#include "support/seeded.hpp"
#include "support/sets.hpp"

namespace ntru::testing {
namespace {

#ifdef NTRU_KEM_ONLY
constexpr bool has_ntl = false;
#else
constexpr bool has_ntl = true;
#endif

std::vector<BackEnd> back_ends_for(const ParameterSet& set) {
    return why_not_fast(set) ? std::vector<BackEnd>{} : available_back_ends();
}

template <typename KemOrSigner>
std::vector<KemOrSigner> runners_for(const ParameterSet& set, bool has_reference) {
    std::vector<KemOrSigner> runners;
    if (has_reference) runners.emplace_back(set, Engine::reference);
    for (const BackEnd back_end : back_ends_for(set)) runners.emplace_back(set, back_end);
    return runners;
}

}  // namespace

bool can_run(const ParameterSet& set) try {
    if (has_ntl) return true;
    if (set.signs()) signing_keys(set);
    return !why_not_fast(set);
} catch (const Error&) {
    return false;
}

std::vector<Kem> kems_for(const ParameterSet& set) {
    return runners_for<Kem>(set, family_of(set).ntl.make_kem != nullptr);
}

std::vector<Signer> signers_for(const ParameterSet& set) {
    return runners_for<Signer>(set, family_of(set).ntl.make_signer != nullptr);
}

std::vector<NamedScheme> schemes_for(const ParameterSet& set) {
    const Family& family = family_of(set);
    const Values& values = SetData::of(set).values();
    std::vector<NamedScheme> schemes;
    if (family.ntl.make_kem != nullptr) {
        schemes.push_back({"ntl", family.ntl.make_kem(values, Strategy::planned)});
    }
    for (const BackEnd back_end : back_ends_for(set)) {
        schemes.push_back({std::string(name_of(back_end)), family.fast(back_end).make_kem(values)});
    }
    return schemes;
}

KeyPair signing_keys(const ParameterSet& set, int which) {
    const Signer signer{set, Engine::automatic};
    if (const auto stored_key = recipe_for(set.family()).stored_key) {
        if (const auto key = stored_key(set, which))
            return {signer.public_key_of(*key).value(), *key};
    }
    SeededRandom random = seeded(which);
    return signer.generate_keys(random);
}

}  // namespace ntru::testing
