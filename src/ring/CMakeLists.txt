ntru_layer(ring NTL
  SOURCES algebra.cpp euclid.cpp factor.cpp factor_integer.cpp inverse.cpp
          inverse_mod_prime.cpp multiply.cpp parse.cpp
          planner.cpp poly.cpp print.cpp profile.cpp ring.cpp sampling.cpp structure.cpp tune.cpp
          variable.cpp
          strategies/classical.cpp strategies/from_ntl.cpp strategies/kronecker.cpp
          strategies/ntt.cpp strategies/reduce.cpp strategies/vector.cpp
  PUBLIC_HEADERS gtest.hpp planner.hpp ring.hpp
  LAYERS core simd symmetric kernels params)
