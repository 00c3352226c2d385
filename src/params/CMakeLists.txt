ntru_layer(params COLD
  SOURCES check.cpp parameter_set.cpp ring_shape.cpp settings.cpp values.cpp
  PUBLIC_HEADERS parameters.hpp ring_shape.hpp sizes.hpp
  LAYERS core)
