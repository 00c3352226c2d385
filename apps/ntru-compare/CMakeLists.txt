# What runs inside a timing, so it is fully optimised. ntru-bench links it too.
add_library(ntru_contenders STATIC contenders/engines.cpp contenders/peer_library.cpp
  contenders/peers.cpp instruments/workload.cpp)
target_include_directories(ntru_contenders PUBLIC ..)
target_link_libraries(ntru_contenders PUBLIC ntru_apps_common ${CMAKE_DL_LIBS})
target_link_options(ntru_contenders INTERFACE
  LINKER:--export-dynamic-symbol=randombytes LINKER:--export-dynamic-symbol=PQCLEAN_randombytes)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(JOIN " " compiler ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_CXX_FLAGS}
       ${CMAKE_CXX_FLAGS_${build_type}})
set(build_facts ${CMAKE_CURRENT_BINARY_DIR}/build_facts.cpp)
add_custom_target(ntru_build_facts BYPRODUCTS ${build_facts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${build_facts}
          -DCOMPILER=${compiler} -P ${CMAKE_CURRENT_SOURCE_DIR}/build_facts.cmake)

add_library(ntru_instruments STATIC
  instruments/board.cpp instruments/interoperation.cpp instruments/machine.cpp
  instruments/memory.cpp instruments/alternating_timer.cpp instruments/statistics.cpp
  ${build_facts})
target_link_libraries(ntru_instruments PUBLIC ntru_contenders Threads::Threads PRIVATE Boost::headers)
ntru_optimise_lightly(ntru_instruments)

# Saved results, and all that is made from them.
add_library(ntru_reports STATIC reports/markup.cpp reports/page.cpp reports/plots.cpp
  reports/results.cpp reports/sections.cpp reports/summary.cpp)
target_link_libraries(ntru_reports PUBLIC ntru_apps_plot ntru_contenders PRIVATE nlohmann_json::nlohmann_json)
ntru_optimise_lightly(ntru_reports)

find_package(OpenSSL QUIET REQUIRED COMPONENTS SSL)
ntru_program(ntru-compare
  SOURCES contenders/baselines.cpp contenders/child_program.cpp instruments/handshakes.cpp
          instruments/set_measurements.cpp main.cpp options.cpp kem_and_sign.cpp
          report.cpp contenders/rivals.cpp tls.cpp
  LIBRARIES ntru_instruments ntru_reports ntru_provider OpenSSL::SSL)
