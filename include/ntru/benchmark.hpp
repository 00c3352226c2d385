// Google Benchmark cases for any Kem. A program that includes this links that library itself.
#pragma once

#include <benchmark/benchmark.h>

#include <memory>
#include <string>

#include "ntru/kem.hpp"

namespace ntru {

/// Registers NAME/keygen, NAME/encaps, NAME/decaps and NAME/exchange. Each is timed from bytes to
/// bytes, with nothing prepared for the key.
inline void register_benchmarks(
    const std::string& name, const Kem& kem,
    const std::shared_ptr<RandomSource>& random = std::make_shared<SystemRandom>()) {
    const auto add = [&](const char* operation, const auto& call) {
        const auto run = [=](benchmark::State& state) {
            const KeyPair keys = kem.generate_keys(*random);
            const Ciphertext ciphertext = kem.encapsulate(keys.public_key, *random).ciphertext;
            for (auto _ : state) benchmark::DoNotOptimize(call(keys, ciphertext));
        };
        benchmark::RegisterBenchmark((name + "/" + operation).c_str(), run)
            ->Unit(benchmark::kMicrosecond);
    };
    add("keygen", [=](const KeyPair&, const Ciphertext&) { return kem.generate_keys(*random); });
    add("encaps", [=](const KeyPair& keys, const Ciphertext&) {
        return kem.encapsulate({kem.set(), keys.public_key.bytes()}, *random);
    });
    add("decaps", [=](const KeyPair& keys, const Ciphertext& ciphertext) {
        return kem.decapsulate({kem.set(), keys.secret_key.bytes()},
                               {kem.set(), ciphertext.bytes()});
    });
    add("exchange", [=](const KeyPair&, const Ciphertext&) {
        const KeyPair keys = kem.generate_keys(*random);
        return kem.decapsulate(keys.secret_key,
                               kem.encapsulate(keys.public_key, *random).ciphertext);
    });
}

}  // namespace ntru
