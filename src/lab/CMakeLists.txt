ntru_layer(lab COLD
  SOURCES attack.cpp check_rules.cpp search.cpp sweep.cpp trials.cpp
  PUBLIC_HEADERS lab.hpp
  LAYERS core simd symmetric params scheme analysis catalogue files)
ntru_layer(lab_ntl COLD NTL
  SOURCES engine_rings.cpp
  LAYERS core simd symmetric params ring scheme analysis reference catalogue)
if(NTRU_KEM_ONLY)
  return()
endif()

find_path(FPLLL_INCLUDE_DIR fplll/bkz.h)
foreach(library fplll mpfr gmp)
  find_library(${library}_LIBRARY ${library})
  list(APPEND fplll_libraries ${${library}_LIBRARY})
endforeach()

add_library(ntru_no_fplll STATIC EXCLUDE_FROM_ALL no_fplll.cpp)
set(reducers ntru_no_fplll)
if(FPLLL_INCLUDE_DIR AND fplll_LIBRARY AND mpfr_LIBRARY)
  add_library(ntru_fplll STATIC EXCLUDE_FROM_ALL fplll.cpp)
  target_include_directories(ntru_fplll SYSTEM PRIVATE ${FPLLL_INCLUDE_DIR})
  target_link_libraries(ntru_fplll PRIVATE ${fplll_libraries})
  list(APPEND reducers ntru_fplll)
else()
  message(STATUS "Leaving out `ntru-params attack`, which needs fplll")
  add_library(ntru_fplll ALIAS ntru_no_fplll)
endif()
ntru_view_of(lab view)
foreach(target IN LISTS reducers)
  target_include_directories(${target} PUBLIC ${view})
  target_link_libraries(${target} PUBLIC ntru::ntru)
  ntru_optimise_lightly(${target})
endforeach()
