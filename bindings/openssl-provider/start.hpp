// What a program needs to have the provider built in.
#pragma once

#include <openssl/core.h>

#include <vector>

#include "ntru/parameters.hpp"

namespace ntru::provider {

/// The sets that the provider always has, as groups or for signatures.
std::vector<ParameterSet> built_in_sets();

/// Throws, with the reason, if a set cannot be a group.
void require_fit_for_group(const ParameterSet& set);

/// As `OSSL_provider_init`. Each of `more_sets` is a group too, at a code point that is free.
int start(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
          void** context, const std::vector<ParameterSet>& more_sets = {}) noexcept;

}  // namespace ntru::provider
