// Rings and what is built on them, as programs written for 0.1.0 use them.
#include <NTL/ZZX.h>
#include <NTL/ZZ_pX.h>
#include <NTL/version.h>
#include <gmp.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <ntru/gaussian.hpp>
#include <ntru/kem.hpp>
#include <ntru/ntru_equation.hpp>
#include <ntru/planner.hpp>
#include <ntru/ring.hpp>
#include <ntru/textbook.hpp>
#include <sstream>

#include "stored.hpp"

namespace {

using namespace ntru;

// The values are those of the example in Hoffstein, Pipher and Silverman's book.
TEST(Release, TextbookEncryptionReplaysTheBooksExample) {
    const Textbook book{ParameterSet::load(stored("params/ntru-textbook.toml")), Strategy::ntl};
    const Ring& ring = book.ring();
    const auto [f, g, f_p, f_q, h] =
        book.keys_from(ring.parse("x^6 - x^4 + x^3 + x^2 - 1"), ring.parse("x^6 + x^4 - x^2 - x"));
    EXPECT_FALSE(book.h_includes_p());
    EXPECT_EQ(f_q.coefficients(), (Coefficients{37, 2, 40, 21, 31, 26, 8}));
    EXPECT_EQ(h.coefficients(), (Coefficients{30, 26, 8, 38, 2, 40, 20}));
    const Poly m = book.message_ring().poly({1, -1, 1, 1, 0, -1});
    const Poly r = ring.parse("x^6 - x^5 + x - 1");
    const Poly e = book.encrypt(h, m, r);
    EXPECT_EQ(e.coefficients(), (Coefficients{25, 3, 40, 2, 4, 19, 31}));
    EXPECT_EQ(book.decrypt(f, f_p, e), m);
    EXPECT_EQ(book.unreduced(Textbook::Keys{f, g, f_p, f_q, h}, m, r).centred(),
              (Coefficients{-1, 1, -1, -1, -8, 10, 1}));

    SystemRandom random;
    const Textbook::Keys keys = book.generate_keys(random);
    EXPECT_EQ(book.decrypt(keys.f, keys.f_p, book.encrypt(keys.h, m)), m);
    EXPECT_EQ(book.sample_r(random).weight(), 4);
}

TEST(Release, RingsAreMadeInEachWay) {
    const Ring ring = Ring::negacyclic(4, 17);
    EXPECT_EQ(to_string(ring), "Z_17[x]/(x^4 + 1)");
    EXPECT_EQ(ring, Ring::monic({1, 0, 0, 0, 1}, NTL::ZZ{17}));
    EXPECT_EQ(ring, Ring::monic(Coefficients{1, 0, 0, 0, 1}, 5).with_q(17).with_factors({17}));
    EXPECT_EQ(Ring::prime(3, 7), Ring::monic(parse_polynomial("x^3 - x - 1"), Integer{7}.value));
    EXPECT_EQ(to_string(Ring::cyclic(3, 7).modulus()), "x^3 - 1");
    EXPECT_TRUE(ring.n() == 4 && ring.q() == 17 && ring.strategy() == Strategy::automatic);
    const std::vector<RingFactor> factors = ring.factor_modulus();
    const auto& [factor, multiplicity] = factors.at(3);
    EXPECT_TRUE(factor.n() == 1 && multiplicity == 1);
    EXPECT_THROW(Ring::cyclic(0, 17), Error);
}

TEST(Release, PolynomialsCompute) {
    const Ring ring = Ring::negacyclic(4, 17);
    const Poly x = ring.monomial(1);
    Poly a = ring.poly(Coefficients{1, -2});
    EXPECT_EQ(to_string(a * a + 3 * x - x * 2), "4x^2 - 3x + 1");
    EXPECT_EQ(x.pow(4), -ring.one());
    EXPECT_EQ(x.inverse(), ring.one() / x);
    EXPECT_TRUE(a.common_factor().has_value());
    EXPECT_EQ(x.automorphism(3), x.prepared() * x.pow(2));
    EXPECT_TRUE(a.norm_1() == 3 && a.norm_2_squared() == 5 && a.norm_infinity() == 2);
    EXPECT_TRUE(a.resultant() == 17 && a.degree() == 1 && ring.zero().is_zero());
    EXPECT_EQ(ring.with_q(5).lift(a).coefficients(), (Coefficients{1, 3, 0, 0}));
    EXPECT_EQ(ring.poly(a.to_ZZX()), ring.poly(a.to_centred_ZZX()));
    const NTL::ZZ_pPush push(a.ring().context());
    EXPECT_EQ(ring.poly(a.to_ZZ_pX()), a);
    a += x, a -= ring.one(), a *= x;
    std::ostringstream text;
    text << a << " in " << Ring::cyclic(2, 5) << '\n';
    write_ntru_lattice(text, Ring::cyclic(1, 5).one(), LatticeFormat::fplll);
    EXPECT_TRUE(text.str().starts_with("-x^2 in Z_5[x]/(x^2 - 1)\n[[1 1]")) << text.str();
}

// The values are the release's own: a seed must repeat an experiment.
TEST(Release, ASeedGivesTheSameSamples) {
    SeededRandom random{Bytes(48, 1)};
    const Ring ring = Ring::cyclic(5, 41);
    std::string samples = to_string(ring.uniform(random));
    samples += "; " + to_string(ring.ternary(random));
    samples += "; " + to_string(ring.fixed_weight(2, 1, random));
    samples += "; " + to_string(ring.binomial(3, random));
    for (const GaussianMethod method : gaussian_methods) {
        samples += "; " + std::string{name_of(method)} + " ";
        samples += to_string(ring.poly(GaussianSampler{3, method}.sample(5, random)));
    }
    EXPECT_EQ(samples,
              "7x^4 + 9x^3 + 17x^2 + 8x + 4; x^4 - x^2 + x - 1; x^4 + x^2 - x; 2x^4 + x^3 + x^2 - "
              "2x - 1; rejection -4x^3 - 2x^2 + 4x + 5; cdt 4x^3 - x - 1; knuth-yao 3x^4 + 3x^3 + "
              "x^2 + 2x + 1; bernoulli x^4 - x^3 + x^2 - 3x + 3; ziggurat -3x^4 + x^3 - 4x^2 - 1");

    RandomBits bits{random};
    EXPECT_LT(bits.take(3), 8U);
    EXPECT_EQ(bits.used(), 3U);
    EXPECT_TRUE(bits.below(1) == 0 && bits.chance(1));
    const GaussianSampler sampler{2, GaussianMethod::knuth_yao};
    EXPECT_TRUE(std::abs(sampler.sample(bits)) <= 19 && sampler.table_bytes() > 0);
}

TEST(Release, StrategiesKeepTheirNames) {
    const Ring ring = Ring::negacyclic(8, 17);
    using enum Strategy;
    for (const auto& [strategy, name] : {std::pair{ntl, "ntl"},
                                         {schoolbook, "schoolbook"},
                                         {karatsuba, "karatsuba"},
                                         {toom_cook, "toom-cook"},
                                         {ntt, "ntt"},
                                         {fft, "fft"},
                                         {schonhage_strassen, "schonhage-strassen"},
                                         {kronecker, "kronecker"},
                                         {sparse, "sparse"},
                                         {vector, "vector"}}) {
        EXPECT_TRUE(name_of(strategy) == name && strategy_named(name) == strategy);
        EXPECT_EQ(std::ranges::count(all_strategies(), strategy), 1);
        EXPECT_FALSE(why_not(strategy, ring).has_value());
        const Poly a = ring.with_strategy(strategy).monomial(5);
        EXPECT_EQ(a * a, -ring.monomial(2));
    }
    const auto [picked, reason] = plan(ring.uniform(), ring.ternary());
    EXPECT_TRUE(picked != automatic && !reason.empty());
    const StrategyTime first =
        time_strategies(ring.one(), ring.one(), std::chrono::milliseconds{1}).at(0);
    const auto [timed, seconds] = first;
    EXPECT_TRUE(timed == automatic && seconds > 0);
    static_assert(std::is_same_v<decltype(tune_planner()), std::string>);
}

TEST(Release, TheNtruEquationIsSolved) {
    const auto [big_f, big_g] = solve_ntru_equation({3}, {5}, 7).value_or(NtruSolution{{0}, {0}});
    EXPECT_EQ(3 * big_g.at(0) - 5 * big_f.at(0), 7);
}

/// How the release names this machine in a profile.
std::string machine_line() {
    std::string processor = "unknown processor";
    std::ifstream info{"/proc/cpuinfo"};
    for (std::string line; std::getline(info, line);) {
        if (!line.starts_with("model name") && !line.starts_with("CPU part")) continue;
        const std::size_t start = line.find(':') + 2;
        processor = line.substr(start, line.find_last_not_of(' ') + 1 - start);
        break;
    }
    std::ostringstream line;
    line << "machine " << processor << ", " << Kem{ParameterSet::named("sntrup761")}.isa() << ", "
         << NTL_BITS_PER_LONG << "-bit, NTL " << NTL_VERSION << ", GMP " << gmp_version;
    return line.str();
}

[[noreturn]] void exit_with_zero_if_the_profile_is_used() {
    std::string text = read_text(stored("ring-profile"), 4);
    const std::size_t start = text.find("machine ");
    text.replace(start, text.find('\n', start) - start, machine_line());
    const std::string path = testing::TempDir() + "ntru-profile-" + std::to_string(getpid());
    std::ofstream{path} << text;
    setenv("NTRU_PROFILE", path.c_str(), 1);
    const bool used = profile_path() == path && is_planner_tuned();
    unlink(path.c_str());
    _exit(used ? 0 : 1);
}

// A process reads its profile once, so this needs a new one.
TEST(Release, TheStoredProfileIsUsedOnTheMachineThatItNames) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(exit_with_zero_if_the_profile_is_used(), testing::ExitedWithCode(0), "");
}

}  // namespace
