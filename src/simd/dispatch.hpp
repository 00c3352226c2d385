// Calls into code that is compiled once per instruction set.
#pragma once

#include "ntru/back_end.hpp"
#include "simd/target.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declarations and qualified names.

/// Repeats declarations in each instruction set's namespace. Use it inside namespace ntru.
#define NTRU_DECLARE_PER_ISA(...) \
    namespace portable {          \
    __VA_ARGS__;                  \
    }                             \
    namespace neon {              \
    __VA_ARGS__;                  \
    }                             \
    namespace avx2 {              \
    __VA_ARGS__;                  \
    }

/// Evaluates a call in the namespace of `isa`, which must be one of `available_back_ends()`.
#if defined(NTRU_HAS_NEON)
#define NTRU_CALL_FOR_ISA(isa, call) ((isa) == BackEnd::neon ? neon::call : portable::call)
#elif defined(NTRU_HAS_AVX2)
#define NTRU_CALL_FOR_ISA(isa, call) ((isa) == BackEnd::avx2 ? avx2::call : portable::call)
#else
#define NTRU_CALL_FOR_ISA(isa, call) (static_cast<void>(isa), portable::call)
#endif

// NOLINTEND(bugprone-macro-parentheses)
