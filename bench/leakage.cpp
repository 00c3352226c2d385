// Looks for a difference in time between valid and invalid ciphertexts, by the method of Reparaz,
// Balasch and Verbauwhede's "Dude, is my code constant time?".
//   ntru-leakage [MEASUREMENTS]
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <random>

#include "ntru/kem.hpp"

namespace {

using namespace ntru;

constexpr double threshold = 10;  // That paper's tool calls this a certain leak.
constexpr std::size_t pool_size = 256;

struct Sample {
    double nanoseconds;
    bool valid;
};

// Welch's t of the samples, which are sorted by time, at the cut-off where it is largest. The slow
// tail is mostly interruptions, which would drown a small difference.
double largest_t(const std::vector<Sample>& samples) {
    struct Moments {
        double count = 0, mean = 0, squares = 0;
        double variance_of_mean() const { return squares / (count - 1) / count; }
    };
    std::array<Moments, 2> classes;
    double largest = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        Moments& moments = classes[samples[i].valid ? 1 : 0];
        const double step = samples[i].nanoseconds - moments.mean;
        moments.mean += step / ++moments.count;
        moments.squares += step * (samples[i].nanoseconds - moments.mean);
        if ((i + 1) % (samples.size() / 10) != 0) continue;
        const double error =
            std::sqrt(classes[0].variance_of_mean() + classes[1].variance_of_mean());
        largest = std::max(largest, std::abs(classes[0].mean - classes[1].mean) / error);
    }
    return largest;
}

double measure(const Kem& kem, std::size_t count, bool plant_leak) {
    const KeyPair keys = kem.generate_keys();
    const PreparedSecretKey key = kem.prepare(keys.secret_key);
    std::vector<Encapsulation> pool;
    while (pool.size() < pool_size) pool.push_back(kem.encapsulate(keys.public_key));

    std::mt19937 dice{std::random_device{}()};
    std::vector<Sample> samples(count);
    for (Sample& sample : samples) {
        // Both classes are made by the same instructions, in the same place.
        const Encapsulation& sent = pool[dice() % pool_size];
        Bytes bytes(sent.ciphertext.bytes().begin(), sent.ciphertext.bytes().end());
        const unsigned damage = dice() & 1;
        bytes[dice() % bytes.size()] ^= static_cast<std::uint8_t>(damage * 0x55);
        const Ciphertext ciphertext{kem.set(), bytes};

        const auto start = std::chrono::steady_clock::now();
        const SharedSecret secret = key.decapsulate(ciphertext);
        // The classic mistake: a little more work after a rejection.
        if (plant_leak && secret != sent.secret) same_bytes(bytes, ciphertext.bytes());
        const auto time = std::chrono::steady_clock::now() - start;
        sample = {std::chrono::duration<double, std::nano>(time).count(), damage == 0};
    }
    std::ranges::sort(samples, {}, &Sample::nanoseconds);
    return largest_t(samples);
}

}  // namespace

int main(int argc, char** argv) try {
    const long count = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 200'000;
    if (argc > 2 || count < 1000) throw Error("usage: ntru-leakage [MEASUREMENTS, 1000 or more]");
    bool as_expected = true;
    const auto report = [&](const char* name, bool planted) {
        const Kem kem{ParameterSet::named(name)};
        const double t = measure(kem, count, planted);
        fmt::print("{:15} {:9} |t| = {:6.1f}  {}{}\n", name, kem.isa(), t,
                   t > threshold ? "leaks" : "no leak seen", planted ? " (one was planted)" : "");
        as_expected = as_expected && (t > threshold) == planted;
    };
    for (const char* name : {"ntruhps2048509", "ntruhrss701", "sntrup761", "ntrulpr761",
                             "newhope512cca", "ees439ep1"}) {
        report(name, false);
    }
    report("ntruhps2048509", true);
    return as_expected ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
