find_path(FPLLL_INCLUDE_DIR fplll/bkz.h REQUIRED)
foreach(library fplll mpfr gmp)
  find_library(${library}_LIBRARY ${library} REQUIRED)
  list(APPEND fplll_libraries ${${library}_LIBRARY})
endforeach()

add_library(ntru_sweep_records STATIC sweep_records.cpp)
target_link_libraries(ntru_sweep_records PUBLIC ntru_apps_common PRIVATE nlohmann_json::nlohmann_json)
ntru_optimise_lightly(ntru_sweep_records)

ntru_program(ntru-params
  SOURCES attack.cpp failure.cpp judge.cpp main.cpp reduction.cpp search.cpp sweep.cpp
  LIBRARIES ntru_sweep_records ${fplll_libraries} Threads::Threads)
target_include_directories(ntru-params SYSTEM PRIVATE ${FPLLL_INCLUDE_DIR})
