#pragma once

#include <cfenv>

namespace ntru {

/// While it lives, this thread's doubles round to nearest, whatever the caller chose. The compiler
/// may move its owner's own arithmetic past it, so that must be in a function that the owner calls.
class RoundingToNearest {
public:
    RoundingToNearest() {
        if (callers_ != FE_TONEAREST) std::fesetround(FE_TONEAREST);
    }
    RoundingToNearest(const RoundingToNearest&) = delete;
    ~RoundingToNearest() {
        if (callers_ != FE_TONEAREST) std::fesetround(callers_);
    }

private:
    int callers_ = std::fegetround();
};

}  // namespace ntru
