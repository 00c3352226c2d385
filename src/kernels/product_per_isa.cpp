#include <algorithm>

#include "kernels/multiplier.hpp"
#include "kernels/product.hpp"

NTRU_ISA_BEGIN
namespace {

using Operand = VectorProduct::Operand;

Bounded bounded(const Operand& a) {
    return {Coefficients::copy_of(a.coefficients()), Bound{a.magnitude()}};
}

class PreparedOperand final : public VectorProduct::Prepared {
public:
    PreparedOperand(const Multiplier& multiplier, const Operand& a, Partners partners)
        : multiplier_(multiplier), spectrum_(multiplier.transform(bounded(a), partners)) {}

    void multiply(std::span<std::int16_t> out, const Operand& other) const override {
        const Bounded product = multiplier_.multiply(spectrum_, bounded(other));
        std::copy_n(product.data(), product.size(), out.begin());
    }

private:
    const Multiplier& multiplier_;
    Spectrum spectrum_;
};

class Product final : public VectorProduct {
public:
    Product(int n, int q, Wrap wrap) : multiplier_(n, q, wrap) {}

    void multiply(std::span<std::int16_t> out, const Operand& a, const Operand& b) const override {
        PreparedOperand(multiplier_, a, Partners{b.magnitude()}).multiply(out, b);
    }

    std::unique_ptr<const Prepared> prepare(const Operand& a,
                                            int partner_magnitude) const override {
        const BufferPool lasting{0};
        return std::make_unique<PreparedOperand>(multiplier_, a, Partners{partner_magnitude});
    }

private:
    Multiplier multiplier_;
};

}  // namespace

std::unique_ptr<const VectorProduct> make_product(int n, int q, Wrap wrap) {
    return std::make_unique<Product>(n, q, wrap);
}

NTRU_ISA_END
