// Sets that people ask for, or bring files of, and that no built-in set can talk to.
#pragma once

#include <array>
#include <string_view>

#include "ntru/sizes.hpp"

namespace ntru {

struct Stranger {
    std::string_view name;  // Folded. Longer names that begin so count too.
    std::string_view what;
    Sizes sizes{};  // Zero where the name stands for several sets.
};

inline constexpr std::array strangers{
    Stranger{"sntrup4591761", "Streamlined NTRU Prime from round 1", {1218, 1600, 1047, 0}},
    Stranger{"ntrulpr4591761", "NTRU LPRime from round 1", {1047, 1238, 1175, 0}},
    Stranger{"sntrup761x25519", "OpenSSH's hybrid of sntrup761 with X25519", {1190, 0, 1071, 0}},
    Stranger{"ntrukem", "an NTRUEncrypt KEM from round 1"},
    Stranger{"ntrupke", "NTRUEncrypt from round 1"},
    Stranger{"ssntru", "SS-NTRU from round 1"},
    Stranger{"newhopesimple", "NewHope-Simple of 2016"},
    Stranger{"fndsa", "FN-DSA"},
    Stranger{"kyber", "Kyber"},
    Stranger{"mlkem512", "ML-KEM", {800, 1632, 768, 0}},
    Stranger{"mlkem768", "ML-KEM", {1184, 2400, 1088, 0}},
    Stranger{"mlkem1024", "ML-KEM", {1568, 3168, 1568, 0}},
    Stranger{"mlkem", "ML-KEM"},
};

}  // namespace ntru
