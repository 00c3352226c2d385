ntru_family(textbook
  NTL reference.cpp
  PUBLIC_HEADERS textbook.hpp)
