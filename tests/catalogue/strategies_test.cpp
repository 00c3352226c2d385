// The NTL engine can multiply in several ways, and the choice changes no byte.
#include "ntru/planner.hpp"
#include "support/errors.hpp"
#include "support/every_family.hpp"
#include "support/seeded.hpp"

namespace ntru::testing {
namespace {

void expect_rings_to_use(const ParameterSet& set, Strategy strategy) {
    const std::vector<Ring> rings = engine_rings(set, strategy);
    EXPECT_EQ(rings.empty(), set.ring_shape().value().n() == 1);
    for (const Ring& ring : rings) EXPECT_EQ(ring.strategy(), strategy) << ring;
}

bool applies(Strategy strategy, const ParameterSet& set) {
    return std::ranges::none_of(engine_rings(set, Strategy::ntl), [&](const Ring& ring) {
        return static_cast<bool>(
            refuses([&] { ring.with_strategy(strategy); }, {"does not apply"}));
    });
}

TEST_P(EveryKem, LetsThePlannerChooseUnlessToldOtherwise) {
    for (const ParameterSet& set : sample_sets(family)) {
        EXPECT_EQ(Kem(set, Engine::reference).strategy(), Strategy::planned);
        expect_rings_to_use(set, Strategy::planned);
    }
}

TEST_P(EveryKem, GivesTheSameKeysWithEveryStrategyThatAppliesToItsRings) {
    const ParameterSet set = sample_sets(family).front();
    const auto keys_by = [&](Strategy strategy) {
        SeededRandom random = seeded(4);
        return Kem{set, strategy}.generate_keys(random);
    };
    const KeyPair expected = keys_by(Strategy::planned);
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
