ntru_layer(analysis
  SOURCES attacks.cpp chances.cpp failure.cpp
  PUBLIC_HEADERS analysis.hpp
  LAYERS core params scheme)
