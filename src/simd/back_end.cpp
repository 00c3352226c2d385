#include "ntru/back_end.hpp"

#include <cstdlib>
#include <string>

#include "core/words.hpp"
#include "simd/target.hpp"

#if defined(NTRU_HAS_NEON) && !defined(NTRU_NEON_IS_BASELINE)
#include <sys/auxv.h>
#endif

namespace ntru {
namespace {

BackEnd find_available(std::string_view name, const std::string& subject, std::string_view cure) {
    std::string choices;
    for (const BackEnd back_end : available_back_ends()) {
        if (name_of(back_end) == name) return back_end;
        choices.append(choices.empty() ? "" : ", ").append(name_of(back_end));
    }
    throw Error(subject + " is not an instruction set that this machine has\n  " +
                std::string(cure) + ": " + choices);
}

}  // namespace

std::string_view name_of(BackEnd back_end) {
    switch (back_end) {
        case BackEnd::avx2:
            return "avx2";
        case BackEnd::neon:
            return "neon";
        default:
            return "portable";
    }
}

std::vector<BackEnd> available_back_ends() {
    std::vector<BackEnd> back_ends{BackEnd::portable};
#if defined(NTRU_NEON_IS_BASELINE)
    back_ends.push_back(BackEnd::neon);
#elif defined(NTRU_HAS_NEON)
    if ((getauxval(AT_HWCAP) & HWCAP_ARM_NEON) != 0) back_ends.push_back(BackEnd::neon);
#elif defined(NTRU_HAS_AVX2)
    __builtin_cpu_init();  // We may be running in another library's static constructor.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        back_ends.push_back(BackEnd::avx2);
    }
#endif
    return back_ends;
}

BackEnd back_end_named(std::string_view name) {
    return find_available(name, "the back end \"" + excerpt(name) + "\"", "choose one of");
}

BackEnd default_back_end() {
    const char* const wanted = std::getenv("NTRU_ISA");
    if (wanted == nullptr || *wanted == '\0') return available_back_ends().back();
    return find_available(wanted, "NTRU_ISA=" + excerpt(wanted),
                          "unset NTRU_ISA, or set it to one of");
}

}  // namespace ntru
