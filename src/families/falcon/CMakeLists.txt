# The loops on doubles are left to the compiler, which keeps the order of each lane's operations.
# clang warns where it leaves one scalar, as it does under -Os or a sanitizer.
ntru_family(falcon
  FAST fast.cpp fourier.cpp mod_q.cpp sampler.cpp trapdoor.cpp
  FAST_ONCE encoding.cpp
  NTL key_generation.cpp ntru_equation.cpp
  NTL_HAS_LOOPS
  NTL_LAYERS kernels
  PUBLIC_HEADERS ntru_equation.hpp
  OPTIONS ${NTRU_EXACT_DOUBLES} -ftree-vectorize $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
