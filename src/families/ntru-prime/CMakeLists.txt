ntru_family(prime
  FAST fast.cpp fast_ntrulpr.cpp fast_sntrup.cpp
  NTL irreducible.cpp reference.cpp reference_ntrulpr.cpp reference_sntrup.cpp)
