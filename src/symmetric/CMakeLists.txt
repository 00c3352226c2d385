ntru_layer(symmetric
  SOURCES aead.cpp cipher.cpp counter_hash.cpp random.cpp sha2.cpp sha3.cpp
  ISA_SOURCES sponge.cpp
  PUBLIC_HEADERS random.hpp
  LAYERS core simd
  # counter_hash.cpp hides a length with the bare compression functions, which have no successor.
  OPTIONS -DOPENSSL_SUPPRESS_DEPRECATED)
