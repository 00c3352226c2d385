#include "kernels/product.hpp"

#include <bit>

#include "simd/dispatch.hpp"

namespace ntru {

NTRU_DECLARE_PER_ISA(std::unique_ptr<const VectorProduct> make_product(int n, int q, Wrap wrap))

bool VectorProduct::covers(long n, long q, Wrap wrap) {
    const bool q_fits =
        q % 2 == 1 ? q < 32768 : q <= 65536 && std::has_single_bit(static_cast<unsigned long>(q));
    return n >= (wrap == Wrap::trinomial ? 2 : 1) && n <= max_kernel_degree && q >= 2 && q_fits;
}

std::unique_ptr<const VectorProduct> VectorProduct::make(int n, int q, Wrap wrap, BackEnd isa) {
    return NTRU_CALL_FOR_ISA(isa, make_product(n, q, wrap));
}

}  // namespace ntru
