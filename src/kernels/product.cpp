#include "kernels/product.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "simd/dispatch.hpp"

namespace ntru {

NTRU_DECLARE_PER_ISA(std::unique_ptr<const VectorProduct> make_product(int n, int q, Wrap wrap))

VectorProduct::Operand::Operand(std::vector<std::int16_t> coefficients)
    : coefficients_(std::move(coefficients)) {
    std::int16_t least = 0;
    std::int16_t most = 1;
    for (const std::int16_t value : coefficients_) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    magnitude_ = std::max<int>(-least, most);
}

bool VectorProduct::covers(long n, long q, Wrap wrap) {
    const bool q_fits =
        q % 2 == 1 ? q < 32768 : q <= 65536 && std::has_single_bit(static_cast<unsigned long>(q));
    return n >= (wrap == Wrap::trinomial ? 2 : 1) && n <= max_kernel_degree && q >= 2 && q_fits;
}

std::unique_ptr<const VectorProduct> VectorProduct::make(int n, int q, Wrap wrap, BackEnd isa) {
    return NTRU_CALL_FOR_ISA(isa, make_product(n, q, wrap));
}

}  // namespace ntru
