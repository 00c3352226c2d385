// Code between NTRU_ISA_BEGIN and NTRU_ISA_END is compiled once per instruction set, each time into
// a namespace of its own: ntru::portable, ntru::avx2, ntru::neon.
//
// The instruction set is switched on by a pragma, not by a flag. Under a flag the standard
// library's inline functions would be compiled with it too, and the linker could hand those copies
// to the whole program. So every #include goes above NTRU_ISA_BEGIN.
#pragma once

#define NTRU_INLINE inline __attribute__((always_inline))

// A 32-bit ARM baseline may lack NEON. Only gcc can switch it on by pragma, and only under an ABI
// with floating-point registers. cmake/Layers.cmake reads these macros to choose what to build.
#if defined(__ARM_NEON)
#define NTRU_NEON_IS_BASELINE 1
#endif
#if defined(__ARM_NEON) || (defined(__arm__) && defined(__ARM_FP) && !defined(__clang__))
#define NTRU_HAS_NEON 1
#endif
#if defined(__x86_64__)
#define NTRU_HAS_AVX2 1
#endif

// gcc 14 drops whatever follows a target pragma in a macro, so each comes last.
// clang-format off
#if defined(NTRU_BUILD_FOR_AVX2) && defined(__clang__)
#define NTRU_ISA_BEGIN _Pragma("clang attribute push(__attribute__((target(\"avx2,bmi,bmi2\"))), apply_to = function)") namespace ntru::avx2 {
#define NTRU_ISA_END } _Pragma("clang attribute pop")
#elif defined(NTRU_BUILD_FOR_AVX2)
#define NTRU_ISA_BEGIN namespace ntru::avx2 { _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,bmi,bmi2\")")
#define NTRU_ISA_END } _Pragma("GCC pop_options")
#elif defined(NTRU_BUILD_FOR_NEON) && defined(NTRU_NEON_IS_BASELINE)
#define NTRU_ISA_BEGIN namespace ntru::neon {
#define NTRU_ISA_END }
#elif defined(NTRU_BUILD_FOR_NEON)
#define NTRU_ISA_BEGIN namespace ntru::neon { _Pragma("GCC push_options") _Pragma("GCC target(\"arch=armv7-a+simd\")")
#define NTRU_ISA_END } _Pragma("GCC pop_options")
#else
#define NTRU_ISA_BEGIN namespace ntru::portable {
#define NTRU_ISA_END }
#endif
// clang-format on
