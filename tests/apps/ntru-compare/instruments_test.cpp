#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <thread>

#include "ntru-compare/instruments/board.hpp"
#include "ntru-compare/instruments/machine.hpp"
#include "ntru-compare/instruments/memory.hpp"
#include "ntru-compare/instruments/statistics.hpp"

namespace ntru::app {
namespace {

std::vector<double> one_to(std::size_t n) {
    std::vector<double> samples(n);
    std::iota(samples.rbegin(), samples.rend(), 1);
    return samples;
}

TEST(Statistics, DescribeTheFirstTwoHundredIntegers) {
    const Distribution found = distribution_of(one_to(200));
    EXPECT_EQ(found.runs, 200U);
    EXPECT_DOUBLE_EQ(found.median, 100.5);
    EXPECT_DOUBLE_EQ(found.mean, 100.5);
    EXPECT_NEAR(found.deviation * found.deviation, 200.0 * 201 / 12, 1e-9);
    EXPECT_DOUBLE_EQ(found.p99, 198);
}

TEST(Statistics, MedianIntervalHasTheRanksOfTheSignTestTables) {
    for (const auto& [n, rank] : {std::pair{6, 1}, {9, 2}, {20, 6}, {100, 40}, {10'000, 4902}}) {
        const Estimate found = estimate_median(one_to(n));
        EXPECT_EQ(found.low, rank);
        EXPECT_EQ(found.high, n + 1 - rank);
    }
}

// Student's sleep data, for which R's t.test prints these figures.
TEST(Statistics, WelchTestMatchesR) {
    const Welch found =
        welch_test(distribution_of({0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0}),
                   distribution_of({1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}));
    EXPECT_NEAR(found.t, -1.8608, 1e-4);
    EXPECT_NEAR(found.degrees, 17.776, 1e-3);
    EXPECT_NEAR(found.p, 0.07939, 1e-5);
}

TEST(Race, LanesAlternateEvenWithNoTime) {
    std::string order;
    const auto lane = [&order](const char* name) {
        return Lane{name, "keygen", [&order, name] {
                        if (!order.ends_with(name)) order += name;
                    }};
    };
    std::vector<Race> races{{lane("a"), lane("b")}};
    run_races(races, Seconds{0});
    EXPECT_EQ(order, "abababa");  // ab, ba, ab, ba, ab, ba, without the repeats.
}

TEST(Race, RatioIgnoresADriftThatBothLanesShare) {
    const std::vector<double> ours{1, 1, 10, 10, 100, 100};
    const std::vector<double> theirs{3, 3, 30, 30, 300, 300};
    const Comparison found =
        outcome_of({{"a", "encaps", {}, 1, ours, ours}, {"b", "encaps", {}, 1, theirs, theirs}});
    EXPECT_EQ(found.ratio.low, 3);
    EXPECT_EQ(found.ratio.high, 3);
    EXPECT_EQ(found.peer_median, 30);
    EXPECT_GT(found.welch.t, 0);
}

TEST(Memory, HeapPeakIsTheMostHeldAtOnce) {
    const PeakMemory peak = peak_memory([] {
        const std::vector<char> kept(30'000);
        for (int i = 0; i < 5; ++i) std::vector<char>(20'000).at(0) = 1;
    });
    if (!peak.heap_bytes) GTEST_SKIP() << "this build cannot count the heap";
    EXPECT_NEAR(static_cast<double>(peak.heap_bytes.value_or(0)), 50'000, 100);
}

TEST(Memory, StackPeakSeesAnArrayOfZeros) {
    const PeakMemory peak = peak_memory([] {
        volatile char array[100'000];
        for (volatile char& byte : array) byte = 0;
    });
    EXPECT_NEAR(static_cast<double>(peak.stack_bytes), 101'000, 1000);
}

class SampleSystem : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(root); }

    void write(const std::string& path, const std::string& text) const {
        std::filesystem::create_directories(std::filesystem::path{root + path}.parent_path());
        std::ofstream{root + "/new"} << text;
        std::filesystem::rename(root + "/new", root + path);  // A watch may be reading it.
    }

    Facts describe_board() const { return BoardWatch{root, std::chrono::milliseconds{4}}.finish(); }

    std::optional<double> energy_between(const char* before, const char* after) const {
        const std::string folder = "/sys/class/powercap/intel-rapl:0/";
        write(folder + "max_energy_range_uj", "10000\n");
        write(folder + "energy_uj", before);
        return EnergyCounter{root}.measure([&] { write(folder + "energy_uj", after); }, Seconds{0});
    }

    const std::string root = testing::TempDir() + "ntru-system-" + std::to_string(getpid());
};

TEST_F(SampleSystem, EnergyIsTheCountersStepAcrossItsWrap) {
    EXPECT_EQ(energy_between("100\n", "350\n"), 250);
    EXPECT_EQ(energy_between("9900\n", "50\n"), 150);
}

TEST_F(SampleSystem, EnergyIsAbsentWithoutACounterThatMoves) {
    EXPECT_EQ(EnergyCounter{root}.measure([] {}, Seconds{0}), std::nullopt);
    EXPECT_EQ(energy_between("100\n", "100\n"), std::nullopt);
}

TEST_F(SampleSystem, AThrottledBoardIsDescribed) {
    const std::string cpufreq = "/sys/devices/system/cpu/cpu0/cpufreq/";
    write("/proc/device-tree/model", std::string("Raspberry Pi 4 Model B Rev 1.4") + '\0');
    write(cpufreq + "scaling_cur_freq", "600000\n");
    write(cpufreq + "scaling_max_freq", "1800000\n");
    write(cpufreq + "scaling_governor", "ondemand\n");
    write("/sys/class/thermal/thermal_zone0/temp", "81307\n");
    write("/sys/devices/platform/soc/soc:firmware/get_throttled", "d0008\n");
    EXPECT_EQ(
        describe_board(),
        (Facts{{"board", "Raspberry Pi 4 Model B Rev 1.4"},
               {"clock", "600 MHz requested, of at most 1800"},
               {"governor", "ondemand"},
               {"temperature", "81.3 C"},
               {"peak_temperature", "81.3 C"},
               {"throttling", "under-voltage earlier, throttled earlier, temperature limit now"}}));
}

constexpr const char* flags_file = "/sys/devices/platform/soc/soc:firmware/get_throttled";
constexpr const char* heat_file = "/sys/class/thermal/thermal_zone0/temp";

TEST_F(SampleSystem, ThrottlingAndHeatThatPassBeforeTheEndAreReported) {
    write(flags_file, "0\n");
    write(heat_file, "50000\n");
    BoardWatch watch{root, std::chrono::milliseconds{4}};
    write(flags_file, "60006\n");
    write(heat_file, "85000\n");
    std::this_thread::sleep_for(std::chrono::milliseconds{500});
    write(flags_file, "0\n");
    write(heat_file, "60000\n");
    EXPECT_EQ(watch.finish(), (Facts{{"temperature", "60.0 C"},
                                     {"peak_temperature", "85.0 C"},
                                     {"throttling", "clock capped earlier, throttled earlier"}}));
}

TEST_F(SampleSystem, ThrottlingThatTheKernelShowsOnlyAfterTheEndIsReported) {
    write(flags_file, "0\n");
    BoardWatch watch{root, std::chrono::milliseconds{600}};
    const std::jthread kernel{[this] {
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        write(flags_file, "10000\n");
    }};
    EXPECT_EQ(fact(watch.finish(), "throttling"), "under-voltage earlier");
}

TEST_F(SampleSystem, AWatchThatIsAbandonedStopsAtOnce) {
    write(flags_file, "0\n");
    const auto start = std::chrono::steady_clock::now();
    { const BoardWatch watch{root, std::chrono::minutes{4}}; }
    EXPECT_LT(std::chrono::steady_clock::now() - start, std::chrono::seconds{30});
}

TEST_F(SampleSystem, WhatABoardLacksOrGarblesIsLeftOut) {
    EXPECT_EQ(describe_board(), Facts{});
    write("/sys/class/thermal/thermal_zone0/temp", "N/A\n");
    write("/sys/devices/platform/soc@107c000000/soc@107c000000:firmware/get_throttled", "0\n");
    EXPECT_EQ(describe_board(), (Facts{{"throttling", "none"}}));
}

TEST_F(SampleSystem, CpuIsNamedOnX86AndOnArm) {
    write("/proc/cpuinfo", "model\t\t: 1\nmodel name\t: Some CPU\n");
    EXPECT_EQ(fact(describe_machine(root), "cpu"), "Some CPU");
    write("/proc/cpuinfo", "CPU part\t: 0xd08\n\nModel\t\t: Some Board\n");
    EXPECT_EQ(fact(describe_machine(root), "cpu"), "Some Board");
}

}  // namespace
}  // namespace ntru::app
