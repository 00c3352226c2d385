// The report of `info`, in ntru-kem and ntru-sign.
#pragma once

#include "common/set_options.hpp"

namespace ntru::app {

void print_info(const Kem& kem, const Arguments& arguments);
void print_info(const Signer& signer, const Arguments& arguments);

/// `make` is make_kem or make_signer.
template <auto make>
Status info(const Arguments& arguments) {
    print_info(make(resolve_set(arguments.get("params")), arguments), arguments);
    return success;
}

}  // namespace ntru::app
