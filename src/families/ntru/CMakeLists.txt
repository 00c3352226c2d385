ntru_family(hps_hrss
  FAST fast.cpp
  NTL reference.cpp)
