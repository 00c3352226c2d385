// The values of a valid set, as the engines and the model take them.
#pragma once

#include "params/definition.hpp"

namespace ntru {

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

TextbookValues textbook_values(const Values& values);

}  // namespace ntru
