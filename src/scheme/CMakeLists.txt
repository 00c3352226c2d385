ntru_layer(scheme
  SOURCES degenerate.cpp kem.cpp keys.cpp scheme.cpp signer.cpp
  PUBLIC_HEADERS benchmark.hpp nist_api.hpp kem.hpp keys.hpp scheme.hpp signature_scheme.hpp
                 signer.hpp
  LAYERS core simd symmetric params)
