#include "ntru-compare/instruments/alternating_timer.hpp"

#include "ntru-compare/instruments/statistics.hpp"

namespace ntru::app {
namespace {

using RaceClock = std::chrono::steady_clock;
using Microseconds = std::chrono::duration<double, std::micro>;

// Long enough for a few calls with warm caches, and far shorter than a scheduler's time slice.
constexpr Microseconds burst_length{100};

// A call that takes longer than this gains under 1% from a warm start.
constexpr Microseconds warms_itself{2000};

void run_burst(Lane& lane) {
    const auto count = static_cast<double>(lane.count);
    if (lane.bursts.empty() || lane.bursts.back() * count < warms_itself.count()) lane.call();
    std::vector<double> times;
    for (Microseconds spent{0}; spent < burst_length;) {
        const RaceClock::time_point start = RaceClock::now();
        lane.call();
        const Microseconds time = RaceClock::now() - start;
        times.push_back(time.count() / count);
        spent += time;
    }
    lane.times.insert(lane.times.end(), times.begin(), times.end());
    lane.bursts.push_back(median_of(std::move(times)));
}

// The lanes take turns to go first.
void run_round(Race& race) {
    const std::size_t round = race.front().bursts.size();
    for (std::size_t i = 0; i < race.size(); ++i) run_burst(race[(round + i) % race.size()]);
}

}  // namespace

// Each race is spread over several passes, so that no one disturbance covers all of it.
void run_races(std::vector<Race>& races, Seconds budget) {
    const auto finish = RaceClock::now() + budget;
    std::size_t slices_left = fewest_samples * races.size();
    for (std::size_t pass = 0; pass < fewest_samples; ++pass) {
        for (Race& race : races) {
            const RaceClock::time_point now = RaceClock::now();
            const auto slice_end = now + (finish - now) / static_cast<double>(slices_left--);
            do {
                run_round(race);
            } while (RaceClock::now() < slice_end);
        }
    }
}

Comparison outcome_of(const Race& race) {
    const Lane& ours = race.at(0);
    const Lane& peer = race.at(1);
    std::vector<double> ratios;
    ratios.reserve(ours.bursts.size());
    for (std::size_t i = 0; i < ours.bursts.size(); ++i) {
        ratios.push_back(peer.bursts[i] / ours.bursts[i]);
    }
    const Distribution our_times = distribution_of(ours.times);
    const Distribution peer_times = distribution_of(peer.times);
    return {ours.contender,          peer.contender,
            ours.operation,          ratios.size(),
            our_times.median,        peer_times.median,
            estimate_median(ratios), welch_test(peer_times, our_times)};
}

}  // namespace ntru::app
