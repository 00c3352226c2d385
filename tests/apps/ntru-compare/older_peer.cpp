// NewHope 1.0 behind NIST's API, as a peer that says which version it is.
#include "ntru/nist_api.hpp"

extern "C" const char ntru_peer_settings[] = "version=1.0";

NTRU_DEFINE_NIST_API(ntru::Kem{ntru::ParameterSet::parse("newhope n=512 q=12289 version=1.0")})
