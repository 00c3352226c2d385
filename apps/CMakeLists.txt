find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)

# ntru_program(NAME SOURCES ... [LIBRARIES ...]): it sees the public headers and apps/common.
function(ntru_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ntru_apps_common ${arg_LIBRARIES})
  ntru_optimise_lightly(${name})
  ntru_build_quickly(${name})
  install(TARGETS ${name})
endfunction()

add_subdirectory(common)
add_subdirectory(ntru-kem)
add_subdirectory(ntru-sign)
add_subdirectory(ntru-ring)
add_subdirectory(ntru-params)
add_subdirectory(ntru-compare)
