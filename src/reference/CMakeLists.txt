ntru_layer(reference NTL
  SOURCES common.cpp digest_signing.cpp evaluation.cpp gaussian.cpp random_bits.cpp sampler.cpp
  PUBLIC_HEADERS gaussian.hpp
  LAYERS core simd symmetric params ring scheme)
