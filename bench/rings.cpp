#include <NTL/ZZX.h>
#include <NTL/ZZ_pX.h>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "common/ring_options.hpp"
#include "common/timing.hpp"
#include "ntru/planner.hpp"
#include "suites.hpp"

// Last, because it defines `ulong` and `slong` as macros.
#ifdef NTRU_WITH_FLINT
#include <flint/nmod_poly.h>
#endif

namespace ntru::bench {
namespace {

using benchmark::State;
using Operation = std::function<void()>;
/// Does the untimed work for two operands, and returns what is timed.
using Contender = std::function<Operation(const Poly&, const Poly&)>;

Operation product(const Poly& a, const Poly& b) {
    return [=] { benchmark::DoNotOptimize(a * b); };
}

Contender product_by(Strategy strategy) {
    return [=](const Poly& a, const Poly& b) {
        const Ring ring = a.ring().with_strategy(strategy);
        return product(ring.lift(a), strategy == Strategy::sparse ? app::sparse_operand(ring) : b);
    };
}

Operation inversion(const Poly& a, const Poly& /*unused*/) {
    Poly unit = a;
    for (long i = 0; !unit.inverse(); ++i) unit += a.ring().monomial(i);
    return [=] { benchmark::DoNotOptimize(unit.inverse()); };
}

// The baselines get their own types, a precomputed modulus and a reused output.

Operation ntl_mulmod(const Poly& a, const Poly& b) {
    a.ring().context().restore();
    const NTL::ZZ_pXModulus modulus(NTL::conv<NTL::ZZ_pX>(a.ring().modulus()));
    return [modulus, x = a.to_ZZ_pX(), y = b.to_ZZ_pX(), out = NTL::ZZ_pX()]() mutable {
        MulMod(out, x, y, modulus);
    };
}

#ifdef NTRU_WITH_FLINT
using FlintPoly = std::shared_ptr<nmod_poly_struct>;

FlintPoly to_flint(const NTL::ZZX& polynomial, long q) {
    FlintPoly poly(new nmod_poly_struct, [](nmod_poly_struct* p) { nmod_poly_clear(p), delete p; });
    nmod_poly_init(poly.get(), q);
    for (long i = 0; i <= deg(polynomial); ++i)
        nmod_poly_set_coeff_ui(poly.get(), i, polynomial[i] % q);
    return poly;
}

/// With `reduce` false it is the plain product: a floor for any reduction that a user might write.
Contender flint_product(bool reduce) {
    return [=](const Poly& a, const Poly& b) -> Operation {
        const long q = NTL::conv<long>(a.ring().q()), length = a.ring().n() + 1;
        const FlintPoly x = to_flint(a.to_ZZX(), q), y = to_flint(b.to_ZZX(), q);
        const FlintPoly modulus = to_flint(a.ring().modulus(), q);
        const FlintPoly inverse = to_flint({}, q), out = to_flint({}, q);
        if (!reduce) return [=] { nmod_poly_mul(out.get(), x.get(), y.get()); };
        nmod_poly_reverse(out.get(), modulus.get(), length);
        nmod_poly_inv_series(inverse.get(), out.get(), length);
        return [=] {
            nmod_poly_mulmod_preinv(out.get(), x.get(), y.get(), modulus.get(), inverse.get());
        };
    };
}
#endif

std::vector<std::pair<std::string, Contender>> baselines([[maybe_unused]] const Ring& ring) {
    std::vector<std::pair<std::string, Contender>> list{{"ntl-mulmod", ntl_mulmod}};
#ifdef NTRU_WITH_FLINT
    if (NumBits(ring.q()) < NTL_BITS_PER_LONG) {
        list.emplace_back("flint-mulmod", flint_product(true));
        list.emplace_back("flint-mul-unreduced", flint_product(false));
    }
#endif
    return list;
}

/// `make_ring` gets the case's state, for its argument.
benchmark::internal::Benchmark* add(const std::string& name,
                                    const std::function<Ring(const State&)>& make_ring,
                                    const Contender& contender) {
    const auto run = [=](State& state) {
        app::BenchmarkRandom random;
        const Ring ring = make_ring(state);
        const Poly a = ring.uniform(random);
        const Operation operation = contender(a, ring.uniform(random));
        operation();  // Builds the ring's tables.
        for (auto _ : state) operation();
        state.SetComplexityN(ring.n());
    };
    return benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMicrosecond);
}

void sweep_products(const std::string& shape, Ring (*make)(long, const Integer&), long bits) {
    const NTL::ZZ q = app::ntt_friendly_prime(bits);
    const auto sweep = [&](std::string_view name, const Contender& contender, Strategy strategy) {
        const bool is_slow = strategy == Strategy::schoolbook || strategy == Strategy::karatsuba ||
                             strategy == Strategy::toom_cook;
        std::vector<long> degrees;
        for (long n = 16; n <= (is_slow ? 2048 : 16384); n *= 2) {
            if (!why_not(strategy, make(n, q))) degrees.push_back(n);
        }
        if (degrees.size() < 2) return;
        auto* const family = add(
            fmt::format("mul/{}/{}/{}bit", name, shape, bits),
            [=](const State& state) { return make(static_cast<long>(state.range()), q); },
            contender);
        for (const long n : degrees) family->Arg(n);
        family->Complexity();
    };
    sweep("auto", product, Strategy::automatic);
    for (const Strategy strategy : all_strategies())
        sweep(name_of(strategy), product_by(strategy), strategy);
    for (const auto& [name, contender] : baselines(make(2, q)))
        sweep(name, contender, Strategy::ntl);
}

/// Operands in rings that the planner's formulas were not fitted to, and `tune` does not visit.
std::vector<std::pair<Poly, Poly>> planner_grid() {
    app::BenchmarkRandom random;
    std::vector<std::pair<Poly, Poly>> grid;
    for (const long bits : {10, 14, 19, 25, 33, 48, 75, 150, 330, 850}) {
        const NTL::ZZ q = app::ntt_friendly_prime(bits);
        for (const long n : {11, 27, 59, 131, 256, 487, 853, 1901, 3301}) {
            NTL::ZZX dense = Ring::cyclic(n, q).uniform(random).to_ZZX();
            SetCoeff(dense, n);
            const Ring rings[] = {Ring::cyclic(n, q), Ring::negacyclic(n, q), Ring::prime(n, q),
                                  Ring::monic(dense, q)};
            const Ring& ring = rings[grid.size() % 4];
            const Poly a = ring.uniform(random);
            grid.emplace_back(a, grid.size() % 7 == 0
                                     ? ring.fixed_weight(n / 20 + 1, n / 20, random)
                                 : grid.size() % 7 == 1 ? ring.ternary(random)
                                                        : ring.uniform(random));
        }
    }
    return grid;
}

/// They take turns, and each keeps its best median.
double time_ratio(const Operation& first, const Operation& second) {
    double least[] = {HUGE_VAL, HUGE_VAL};
    for (int turn = 0; turn < 16; ++turn) {
        const double time =
            app::measure(turn % 2 ? second : first, std::chrono::milliseconds(1)).median;
        least[turn % 2] = std::min(least[turn % 2], time);
    }
    return least[0] / least[1];
}

void audit_planner(State& state) {
    const auto grid = planner_grid();
    double close = 0, worst_over_best = 0, worst_over_ntl = 0;
    std::string misses;
    for (auto _ : state) {
        for (const auto& [a, b] : grid) {
            const auto times = time_strategies(a, b, std::chrono::milliseconds(8));
            const auto best = std::ranges::min(times, {}, &StrategyTime::seconds);
            const double over_best = times.front().seconds / best.seconds;
            close += over_best <= 1.15 ? 1 : 0;
            const double over_ntl = time_ratio(product(a, b), ntl_mulmod(a, b));
            if (over_best > 1.15 || over_ntl > 1.1) {
                misses += fmt::format(" [n={} {}bit {}: {:.2f}x {}, {:.2f}x MulMod]", a.ring().n(),
                                      NumBits(a.ring().q()), name_of(plan(a, b).strategy),
                                      over_best, name_of(best.strategy), over_ntl);
            }
            worst_over_best = std::max(worst_over_best, over_best);
            worst_over_ntl = std::max(worst_over_ntl, over_ntl);
        }
    }
    state.counters = {{"rings", static_cast<double>(grid.size())},
                      {"within_1.15x", close},
                      {"worst_over_best", worst_over_best},
                      {"worst_over_ntl", worst_over_ntl}};
    state.SetLabel(misses);
}

}  // namespace

void register_rings(const std::vector<Choice>& choices) {
    std::set<std::string> seen;
    for (const Choice& choice : choices) {
        if (choice.set.ring_shape().value().n() == 1 || !seen.insert(choice.set.ring()).second)
            continue;
        const Ring ring = Ring::of(choice.set);
        const auto add_case = [&](const std::string& name, const Contender& contender) {
            add(
                "ring/" + choice.set.name() + "/" + name,
                [=](const State&) -> const Ring& { return ring; }, contender);
        };
        add_case("product", product);
        add_case("prepared", [](const Poly& a, const Poly& b) { return product(a.prepared(), b); });
        for (const auto& [name, contender] : baselines(ring)) add_case(name, contender);
        add_case("inverse", inversion);
    }
}

void register_sweeps() {
    for (const long bits : {14, 30, 59, 256, 1000}) {
        sweep_products("cyclic", Ring::cyclic, bits);
        sweep_products("negacyclic", Ring::negacyclic, bits);
        sweep_products("prime", Ring::prime, bits);
    }
    for (const char* q : {"3", "2048", "4591", "2^127-1"}) {
        const auto make_ring = [=](const State& state) {
            return Ring::prime(static_cast<long>(state.range()), app::parse_integer(q, "q"));
        };
        add(fmt::format("inverse/{}", q), make_ring, inversion)
            ->RangeMultiplier(4)
            ->Range(16, 4096)
            ->Complexity();
    }
    benchmark::RegisterBenchmark("planner/grid", audit_planner)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
}

}  // namespace ntru::bench
