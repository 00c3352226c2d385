// The values of a valid set, as the engines and the model take them.
#pragma once

#include "params/definition.hpp"

namespace ntru {

struct NtruValues {
    enum class Variant { hps, hrss, boringssl_hrss };
    static constexpr unsigned char boringssl_label[] = "shared key";  // Hashed with its zero.

    Variant variant;
    int n;
    int q;
    int w;  // The weight of g and m in HPS; 0 in HRSS.
};

NtruValues ntru_values(const Values& values);

}  // namespace ntru
