ntru_layer(simd COLD
  SOURCES back_end.cpp
  PUBLIC_HEADERS back_end.hpp
  LAYERS core)
