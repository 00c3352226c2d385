#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// a·b modulo x^n - 1 and 2^16, where n is the length of both. The result also holds modulo any
/// smaller power of two.
std::vector<std::uint16_t> my_multiply(std::span<const std::uint16_t> a,
                                       std::span<const std::uint16_t> b);
