ntru_layer(core
  SOURCES bytes.cpp distribution.cpp error.cpp secret.cpp strategy.cpp text.cpp
  PUBLIC_HEADERS bytes.hpp error.hpp text.hpp strategy.hpp)
