// A set's plain values, derived ones filled in. An engine may assume that they obey their rules.
#pragma once

#include <array>

namespace ntru {

struct NtruValues {
    enum class Variant { hps, hrss, boringssl_hrss };
    static constexpr unsigned char boringssl_label[] = "shared key";  // Hashed with its zero.

    Variant variant;
    int n;
    int q;
    int w;  // The weight of g and m in HPS; 0 in HRSS.
};

struct SntrupValues {
    int p;
    int q;
    int w;
};

struct NtrulprValues {
    int p;
    int q;
    int w;
    std::array<int, 4> tau;
};

struct NewHopeValues {
    enum class Transform { cpa, cca };
    int n;
    int q;
    int k;
    int gamma;
    Transform transform;
    bool separates_domains = true;  // Version 1.0 starts no hash with a byte that names its use.
};

struct TextbookValues {
    enum class Form { one_plus_pf, of_1998 };
    int n;
    int q;
    int p;
    Form form;
    int df;  // Each weight is 0 for uniform ternary.
    int dg;
    int dr;
};

}  // namespace ntru
