// The factors of q.
#include <NTL/ZZ_limbs.h>
#include <gmp.h>

#include <algorithm>

#include "ring/structure.hpp"

namespace ntru::rings {
namespace {

using NTL::ZZ;

// A test of primality is about cubic in the size, and above this would dwarf a small inversion.
constexpr long most_bits_to_test_quickly = 2048;

/// A root of a perfect power, or else the number itself.
ZZ root_of(const ZZ& number) {
    mpz_t view, root;
    mpz_roinit_n(view, ZZ_limbs_get(number), number.size());
    if (!mpz_perfect_power_p(view)) return number;
    mpz_init(root);
    for (unsigned long k = 2; !mpz_root(root, view, k);) ++k;
    ZZ result;
    ZZ_limbs_set(result, mpz_limbs_read(root), static_cast<long>(mpz_size(root)));
    mpz_clear(root);
    return root_of(result);
}

/// A proper factor of a composite, if Pollard's rho finds one within a fixed amount of work.
std::optional<ZZ> split(const ZZ& number) {
    long steps_left = (1L << 26) / std::max(NumBits(number), 128L);
    for (long shift = 1; steps_left > 0; ++shift) {
        ZZ slow(2), fast(2), gaps(1), divisor(1);
        for (long step = 1; IsOne(divisor) && steps_left-- > 0; ++step) {
            fast = AddMod(SqrMod(fast, number), shift, number);
            gaps = MulMod(gaps, SubMod(fast, slow, number), number);
            if (step % 16 == 0) divisor = GCD(gaps, number);  // A gcd costs several products.
            if ((step & (step - 1)) == 0) slow = fast;
        }
        if (!IsOne(divisor) && divisor != number) return divisor;
    }
    return std::nullopt;
}

std::optional<ZZ> find_prime_of(const ZZ& number, long most_bits) {
    ZZ root = root_of(number);
    if (NumBits(root) > most_bits) return std::nullopt;
    if (ProbPrime(root)) return root;
    const std::optional<ZZ> part = split(root);
    return part ? find_prime_of(*part, most_bits) : std::nullopt;
}

std::vector<Power> factor(ZZ rest, const std::vector<ZZ>& given_primes, long most_bits) {
    std::vector<Power> factors;
    const auto remove = [&](const ZZ& base, bool is_prime) {
        long exponent = 0;
        while (divide(rest, rest, base)) ++exponent;
        if (exponent > 0) factors.push_back({base, exponent, is_prime});
    };
    for (const ZZ& prime : given_primes) remove(prime, true);
    NTL::PrimeSeq small_primes;
    for (long p = small_primes.next(); p < 30000 && rest >= p * p; p = small_primes.next()) {
        if (divide(rest, p)) remove(ZZ(p), true);
    }
    while (!IsOne(rest)) {
        const std::optional<ZZ> prime = find_prime_of(rest, most_bits);
        remove(prime ? *prime : root_of(rest), prime.has_value());
    }
    std::ranges::sort(factors, [](const Power& a, const Power& b) { return a.base < b.base; });
    return factors;
}

}  // namespace

const std::vector<Power>& Structure::coprime_powers() const {
    return coprime_powers_.get([&] { return factor(q, given_primes, most_bits_to_test_quickly); });
}

std::vector<Power> Structure::prime_powers() const {
    std::vector<Power> factors = coprime_powers();
    const auto is_untested = [](const Power& part) {
        return !part.is_prime && NumBits(part.base) > most_bits_to_test_quickly;
    };
    if (std::ranges::any_of(factors, is_untested)) factors = factor(q, given_primes, NumBits(q));
    if (std::ranges::all_of(factors, &Power::is_prime)) return factors;
    throw Error(ErrorCode::factors_not_found,
                "the prime factors of q are needed, and too large to find");
}

}  // namespace ntru::rings
