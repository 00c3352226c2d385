#include "ntru-compare/instruments/set_measurements.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "common/timing.hpp"
#include "ntru-compare/instruments/interoperation.hpp"
#include "ntru-compare/instruments/machine.hpp"
#include "ntru-compare/instruments/memory.hpp"
#include "ntru-compare/instruments/statistics.hpp"
#include "ntru-compare/instruments/workload.hpp"

namespace ntru::app {
namespace {

struct Pairing {
    const Contender* ours;
    const Contender* peer;  // Null to time ours alone.
    Shortcut operation;
};

// Our first engine meets every peer. The slower ones meet the reference C, as do the shortcuts if
// there is no faster peer; without it they meet the user's.
std::vector<Pairing> pairings_of(const Heat& heat) {
    std::vector<const Contender*> all, reference, others;
    for (const Contender& peer : heat.peers) {
        all.push_back(&peer);
        (peer.name == "reference-c" ? reference : others).push_back(&peer);
    }
    if (all.empty()) all.push_back(nullptr);

    std::vector<Pairing> pairings;
    const Contender* const first = &heat.ours.front();
    for (const Contender& ours : heat.ours) {
        for (const Contender* peer : &ours == first || reference.empty() ? all : reference) {
            for (const auto name : plain_operations(heat.signs()))
                pairings.push_back({&ours, peer, {name, name, 1}});
        }
    }
    if (heat.is_baseline || first->name.starts_with("ntl")) return pairings;
    for (const Contender* peer : others.empty() ? all : others) {
        for (const Shortcut& shortcut : shortcuts(heat.signs()))
            pairings.push_back({first, peer, shortcut});
    }
    return pairings;
}

// Our first engine, and as a control a peer whose threads are known to share nothing: where that
// falls short of 2 as well, the machine is the limit.
std::vector<std::string> threaded_names(const Heat& heat) {
    if (heat.is_baseline || heat.signs() || usable_cpus().size() < 2) return {};
    std::vector<std::string> names{heat.ours.front().name};
    if (std::ranges::count(heat.peers, "avx2", &Contender::name) > 0) names.emplace_back("avx2");
    return names;
}

// Each thread runs exchanges for about 10 ms, which dwarfs the cost of starting it.
Race thread_race(const std::string& name, const Workload& workload) {
    const auto run = [&workload](std::size_t exchanges) {
        BenchmarkRandom random;
        const auto exchange = workload.operation("exchange", random);
        for (std::size_t i = 0; i < exchanges; ++i) exchange();
    };
    const double one = measure([&] { run(1); }, std::chrono::milliseconds{1}).median;
    const std::size_t each = 1 + static_cast<std::size_t>(10'000 / one);
    const auto on = [run, each](const std::vector<int>& cpus) {
        return [run, each, cpus] { run_on(cpus, [&] { run(each); }); };
    };
    // Neighbouring numbers can be two halves of one core.
    const std::vector<int> cpus = usable_cpus();
    return {{name, "two_threads", on({cpus.front(), cpus.back()}), 2 * each},
            {name, "one_thread", on({cpus.front()}), each}};
}

class CountingRandom final : public RandomSource {
public:
    std::uint64_t count = 0;

private:
    void generate(MutableByteView out) override {
        source_.draw(out);
        count += out.size();
    }

    BenchmarkRandom source_;
};

// A contender that makes keys without our generator has its own, which we cannot count.
void add_resources(const Workload& workload, ContenderResult& result) {
    constexpr int draws = 4;  // Some key generators retry.
    bool uses_our_random = true;
    for (Measurement& measurement : result.measurements) {
        const std::string& name = measurement.operation;
        constexpr std::array single{"keygen", "encaps", "decaps", "sign", "verify"};
        if (std::ranges::count(single, name) == 0) continue;
        CountingRandom random;
        const auto operation = workload.operation(name, random);
        const PeakMemory peak = peak_memory(operation);
        measurement.heap_bytes = peak.heap_bytes;
        measurement.stack_bytes = peak.stack_bytes;
        if (name == "keygen") uses_our_random = random.count > 0;
        if (uses_our_random) {
            for (int i = 1; i < draws; ++i) operation();
            measurement.random_bytes = random.count / draws;
        }
        measurement.energy_uj = EnergyCounter{}.measure(operation, Seconds{0.05});
    }
}

// Each operation's times come from its first race. Pooled ones would mix moments at which the
// machine ran at different speeds, and so disagree with the ratios.
void add_times(const std::vector<Race>& races, ContenderResult& result) {
    for (const Race& race : races) {
        for (const Lane& lane : race) {
            if (lane.contender != result.name || find_measurement(result, lane.operation)) continue;
            result.measurements.push_back({lane.operation, distribution_of(lane.times)});
        }
    }
}

}  // namespace

std::size_t race_count(const Heat& heat) {
    return pairings_of(heat).size() + threaded_names(heat).size();
}

SetResult check_heat(const Heat& heat, std::uint64_t exchanges) {
    SetResult result = heat.about;
    for (const Contender& ours : heat.ours) {
        result.contenders.push_back(
            {ours.name, ours.description, heat.is_baseline ? "baseline" : "engine"});
    }
    for (const Contender& peer : heat.peers) {
        result.contenders.push_back(
            {peer.name, peer.description, peer.speed_only ? "speed-only peer" : "peer"});
        if (peer.speed_only) continue;
        const Contender& ours = heat.ours.front();
        result.contenders.back().interoperation =
            heat.signs()
                ? check_interoperation(*ours.signer, *peer.signer, exchanges, peer.padded_only)
                : check_interoperation(peer.counterpart ? *peer.counterpart : *ours.scheme,
                                       *peer.scheme, exchanges, !peer.own_rejection);
    }
    return result;
}

void time_heat(const Heat& heat, Seconds budget, SetResult& result) {
    const auto finish = std::chrono::steady_clock::now() + budget;
    BenchmarkRandom random;
    std::map<std::string, Workload> workloads;
    for (const auto* side : {&heat.ours, &heat.peers}) {
        for (const Contender& one : *side) workloads.try_emplace(one.name, one, random);
    }
    if (heat.is_baseline && !workloads.begin()->second.is_sound()) {
        throw Error(result.name + " disagrees with itself\n  leave it out: --without " +
                    result.name);
    }
    const auto lane = [&](const Contender& who, std::string_view name, std::size_t count) {
        return Lane{who.name, std::string{name}, workloads.at(who.name).operation(name, random),
                    count};
    };

    std::vector<Race> races;
    for (const auto& [ours, peer, operation] : pairings_of(heat)) {
        races.push_back({lane(*ours, operation.name, operation.count)});
        if (peer != nullptr) races.back().push_back(lane(*peer, operation.plain, 1));
    }
    for (const std::string& name : threaded_names(heat)) {
        races.push_back(thread_race(name, workloads.at(name)));
    }
    run_races(races, finish - std::chrono::steady_clock::now());

    for (const Race& race : races) {
        if (race.size() == 2) result.comparisons.push_back(outcome_of(race));
    }
    for (ContenderResult& contender : result.contenders) {
        add_times(races, contender);
        add_resources(workloads.at(contender.name), contender);
    }
}

}  // namespace ntru::app
