// Each method makes one try at a magnitude x ≥ 0 of weight ρ(x) = exp(-x² / 2σ²).
#include "ntru/gaussian.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <variant>

namespace ntru {
namespace {

using Try = std::optional<std::uint64_t>;

struct Curve {
    double sigma;
    /// Beyond it lies less than 2^-64 of the weight.
    std::uint64_t tail = static_cast<std::uint64_t>(9.5 * sigma);

    double operator()(std::uint64_t x) const {
        const double z = static_cast<double>(x) / sigma;
        return std::exp(-z * z / 2);
    }

    double total() const {
        double sum = 0;
        for (std::uint64_t x = tail + 1; x-- > 0;) sum += (*this)(x);
        return sum;
    }

    /// In units of 2^-64. They sum to just under 1, whatever the rounding.
    std::vector<std::uint64_t> chances() const {
        const double scale = 0x1p64 * (1 - 0x1p-32) / total();
        std::vector<std::uint64_t> table;
        for (std::uint64_t x = 0; x <= tail; ++x) {
            table.push_back(static_cast<std::uint64_t>((*this)(x)*scale));
        }
        return table;
    }
};

template <typename Entry>
std::size_t bytes_of(const std::vector<Entry>& table) {
    return table.size() * sizeof(Entry);
}

struct Rejection {
    Curve rho;

    Try attempt(RandomBits& bits) const {
        const std::uint64_t x = bits.below(rho.tail + 1);
        return bits.chance(rho(x)) ? Try{x} : std::nullopt;
    }
    static std::size_t table_bytes() { return 0; }
};

/// Inversion by a binary search of the cumulative distribution table.
class Cdt {
public:
    explicit Cdt(const Curve& rho) : sums_(rho.chances()) {
        std::partial_sum(sums_.begin(), sums_.end(), sums_.begin());
    }

    Try attempt(RandomBits& bits) const {
        const auto found = std::upper_bound(sums_.begin(), sums_.end(), bits.take(64));
        return found != sums_.end() ? Try{found - sums_.begin()} : std::nullopt;
    }
    std::size_t table_bytes() const { return bytes_of(sums_); }

private:
    std::vector<std::uint64_t> sums_;
};

/// Knuth and Yao (1976): a walk down a tree that has a leaf x at each depth where the chance of x
/// has a binary 1.
class KnuthYao {
public:
    explicit KnuthYao(const Curve& rho) {
        const std::vector<std::uint64_t> chances = rho.chances();
        for (int digit = 63; digit >= 0; --digit) {
            for (std::size_t x = 0; x < chances.size(); ++x) {
                if ((chances[x] >> digit & 1) != 0)
                    leaves_.push_back(static_cast<std::uint16_t>(x));
            }
            level_ends_.push_back(static_cast<std::uint32_t>(leaves_.size()));
        }
    }

    Try attempt(RandomBits& bits) const {
        std::uint64_t node = 0;
        std::uint32_t start = 0;
        for (const std::uint32_t end : level_ends_) {
            node = 2 * node + bits.take(1);
            if (node < end - start) return leaves_[start + static_cast<std::size_t>(node)];
            node -= end - start;
            start = end;
        }
        return std::nullopt;
    }
    std::size_t table_bytes() const { return bytes_of(leaves_) + bytes_of(level_ends_); }

private:
    std::vector<std::uint16_t> leaves_;
    std::vector<std::uint32_t> level_ends_;
};

/// Ducas, Durmus, Lepoint and Lyubashevsky (2013), section 6. Their method reaches only the
/// multiples k·σ₂, so a second rejection narrows the next one down to σ.
class Bernoulli {
public:
    explicit Bernoulli(const Curve& rho)
        : k_(static_cast<std::uint64_t>(std::ceil(rho.sigma / sigma_2))), tail_(rho.tail) {
        const double wide = 1 / (2 * std::pow(static_cast<double>(k_) * sigma_2, 2));
        const double narrow = 1 / (2 * rho.sigma * rho.sigma);
        for (std::uint64_t power = 1; power <= tail_ * tail_; power *= 2) {
            spreading_.push_back(std::exp(-wide * static_cast<double>(power)));
            narrowing_.push_back(std::exp((wide - narrow) * static_cast<double>(power)));
        }
    }

    Try attempt(RandomBits& bits) const {
        // x has the weight 2^(-x²): passing each x takes 2x zeros, and then a one.
        std::uint64_t x = 0;
        while (bits.take(1) == 1) {
            for (std::uint64_t i = 0; i < 2 * x; ++i) {
                if (bits.take(1) == 1) return std::nullopt;
            }
            if (k_ * ++x > tail_) return std::nullopt;
        }
        const std::uint64_t y = bits.below(k_);
        const std::uint64_t z = k_ * x + y;
        const bool passes = z <= tail_ && all_pass(spreading_, y * (y + 2 * k_ * x), bits) &&
                            all_pass(narrowing_, z * z, bits);
        return passes ? Try{z} : std::nullopt;
    }
    std::size_t table_bytes() const { return bytes_of(spreading_) + bytes_of(narrowing_); }

private:
    /// True with the chance table[0]^exponent, the likeliest refusal first.
    static bool all_pass(const std::vector<double>& table, std::uint64_t exponent,
                         RandomBits& bits) {
        for (std::size_t i = table.size(); i-- > 0;) {
            if ((exponent >> i & 1) != 0 && !bits.chance(table[i])) return false;
        }
        return true;
    }

    static constexpr double sigma_2 = 0.8493218002880191;  // 1/√(2 ln 2)

    std::uint64_t k_, tail_;
    std::vector<double> spreading_, narrowing_;
};

/// Buchmann, Cabarcas, Göpfert, Hülsing and Weiden (2013): rectangles of equal area cover the
/// curve, and only a point near a rectangle's edge needs ρ.
class Ziggurat {
public:
    explicit Ziggurat(const Curve& rho) : rho_(rho) {
        const double area = rho.total() / 96;
        std::uint64_t width = rho.tail + 1;
        for (double floor = 0;; floor += area / static_cast<double>(width)) {
            while (width > 0 && rho(width - 1) < floor) --width;
            steps_.push_back({width, floor});
            if (width == 0) break;
        }
    }

    Try attempt(RandomBits& bits) const {
        const auto i = static_cast<std::size_t>(bits.below(steps_.size() - 1));
        const Step &step = steps_[i], &above = steps_[i + 1];
        const std::uint64_t x = bits.below(step.width);
        const bool is_under_curve =
            x < above.width || bits.chance((rho_(x) - step.floor) / (above.floor - step.floor));
        return is_under_curve ? Try{x} : std::nullopt;
    }
    std::size_t table_bytes() const { return bytes_of(steps_); }

private:
    struct Step {
        std::uint64_t width;  // How many magnitudes reach the floor.
        double floor;
    };
    Curve rho_;
    std::vector<Step> steps_;
};

using AnyMethod = std::variant<Rejection, Cdt, KnuthYao, Bernoulli, Ziggurat>;

AnyMethod make_method(GaussianMethod method, const Curve& rho) {
    switch (method) {
        case GaussianMethod::rejection:
            return Rejection{rho};
        case GaussianMethod::cdt:
            return Cdt{rho};
        case GaussianMethod::knuth_yao:
            return KnuthYao{rho};
        case GaussianMethod::bernoulli:
            return Bernoulli{rho};
        case GaussianMethod::ziggurat:
            return Ziggurat{rho};
    }
    throw Error("there is no such Gaussian method\n  choose one of ntru::gaussian_methods");
}

}  // namespace

std::string_view name_of(GaussianMethod method) {
    constexpr std::array<std::string_view, 5> names{"rejection", "cdt", "knuth-yao", "bernoulli",
                                                    "ziggurat"};
    return names.at(static_cast<std::size_t>(method));
}

struct GaussianSampler::Method {
    AnyMethod chosen;
};

GaussianSampler::GaussianSampler(double sigma, GaussianMethod method) {
    const bool is_in_range = sigma >= 0.5 && sigma <= 4096;
    if (!is_in_range) throw Error("sigma is out of range\n  give a value from 0.5 to 4096");
    method_ = std::make_shared<Method>(Method{make_method(method, Curve{sigma})});
}

std::int64_t GaussianSampler::sample(RandomBits& bits) const {
    // Even plain rejection succeeds once in a dozen tries.
    for (int tries = 0; tries < 4096; ++tries) {
        const Try x = std::visit([&](const auto& m) { return m.attempt(bits); }, method_->chosen);
        if (!x) continue;
        const auto magnitude = static_cast<std::int64_t>(*x);
        if (bits.take(1) == 0) return magnitude;
        if (magnitude != 0) return -magnitude;  // Zero must not count twice.
    }
    throw Error(ErrorCode::stuck_random, "the random source is stuck");
}

std::vector<std::int64_t> GaussianSampler::sample(std::size_t count, RandomSource& random) const {
    RandomBits bits{random};
    std::vector<std::int64_t> values(count);
    for (auto& value : values) value = sample(bits);
    return values;
}

std::size_t GaussianSampler::table_bytes() const {
    return std::visit([](const auto& m) { return m.table_bytes(); }, method_->chosen);
}

}  // namespace ntru
