#include "lab/fplll.hpp"

#include <fplll/bkz.h>
#include <fplll/wrapper.h>

namespace ntru {
namespace {

using Matrix = fplll::ZZ_mat<mpz_t>;

bool run_bkz(Matrix& matrix, int block_size, double seconds, fplll::FloatType type, int precision) {
    std::vector<fplll::Strategy> no_pruning;
    fplll::BKZParam parameters{block_size, no_pruning};
    parameters.flags = fplll::BKZ_MAX_LOOPS | fplll::BKZ_MAX_TIME | fplll::BKZ_NO_LLL;
    parameters.max_loops = 8;
    parameters.max_time = seconds;
    try {
        const int status = fplll::bkz_reduction(&matrix, nullptr, parameters, type, precision);
        return status == fplll::RED_SUCCESS || status == fplll::RED_BKZ_LOOPS_LIMIT ||
               status == fplll::RED_BKZ_TIME_LIMIT;
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace

void reduce_with_fplll(std::vector<KeyLattice::Vector>& basis, int block_size, double seconds) {
    const int size = static_cast<int>(basis.size());
    Matrix matrix{size, size};
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j) matrix[i][j] = static_cast<long>(basis[i][j]);
    }
    // Doubles are fast, but run out of precision in the larger lattices.
    const bool reduced = block_size == 2
                             ? fplll::lll_reduction(matrix) == fplll::RED_SUCCESS
                             : run_bkz(matrix, block_size, seconds, fplll::FT_DOUBLE, 0) ||
                                   run_bkz(matrix, block_size, seconds, fplll::FT_MPFR, 128);
    if (!reduced) throw Error("fplll could not reduce the lattice\n  choose a smaller n or q");
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j) basis[i][j] = matrix[i][j].get_si();
    }
}

}  // namespace ntru
