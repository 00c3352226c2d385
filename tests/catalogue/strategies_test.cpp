// The NTL engine can multiply in several ways, and the choice changes no byte.
#include "params/set_data.hpp"
#include "reference/common.hpp"
#include "support/errors.hpp"
#include "support/every_family.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

std::vector<Ring> rings_of(const ParameterSet& set, Strategy strategy) {
    const auto scheme = family_of(set).ntl.make_kem(SetData::of(set).values(), strategy);
    return dynamic_cast<const reference::RingScheme&>(*scheme).rings();
}

void expect_rings_to_use(const ParameterSet& set, Strategy strategy) {
    const std::vector<Ring> rings = rings_of(set, strategy);
    EXPECT_FALSE(rings.empty());
    for (const Ring& ring : rings) EXPECT_EQ(ring.strategy(), strategy) << ring;
}

bool applies(Strategy strategy, const ParameterSet& set) {
    return std::ranges::none_of(rings_of(set, Strategy::ntl), [&](const Ring& ring) {
        return static_cast<bool>(
            refuses([&] { ring.with_strategy(strategy); }, {"does not apply"}));
    });
}

TEST_P(EveryKem, MultipliesWithNtlUnlessToldOtherwise) {
    for (const ParameterSet& set : sample_sets(family)) {
        EXPECT_EQ(Kem(set, Engine::reference).strategy(), Strategy::ntl);
        expect_rings_to_use(set, Strategy::ntl);
    }
}

TEST_P(EveryKem, GivesTheSameKeysWithEveryStrategyThatAppliesToItsRings) {
    const ParameterSet set = sample_sets(family).front();
    const auto keys_by = [&](Strategy strategy) {
        SeededRandom random = seeded(4);
        return Kem{set, strategy}.generate_keys(random);
    };
    const KeyPair expected = keys_by(Strategy::ntl);
    for (const Strategy strategy : all_strategies()) {
        if (!applies(strategy, set)) continue;
        SCOPED_TRACE(name_of(strategy));
        expect_rings_to_use(set, strategy);
        const KeyPair keys = keys_by(strategy);
        EXPECT_TRUE(keys.public_key == expected.public_key &&
                    keys.secret_key == expected.secret_key);
    }
}

}  // namespace
}  // namespace ntru::testing
