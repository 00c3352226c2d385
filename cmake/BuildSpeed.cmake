# What keeps the first build short. Most of a small source's time goes into parsing the standard
# headers and instantiating their templates.

find_program(NTRU_CCACHE ccache)
if(NTRU_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these two settings ccache passes over whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${NTRU_CCACHE})
endif()

# For code in which little time is spent, where more optimisation only slows the build.
function(ntru_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
endfunction()

# ntru_precompile(NAME HEADERS ... LIBRARIES ... OPTIONS ...): headers that are parsed once for all
# the targets that name them. Only gcc shares that work among targets whose options differ.
function(ntru_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    return()
  endif()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(ntru_${name}_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(ntru_${name}_headers PRIVATE fmt::fmt ${arg_LIBRARIES})
  target_compile_options(ntru_${name}_headers PRIVATE ${arg_OPTIONS})
  target_precompile_headers(ntru_${name}_headers PRIVATE
    <algorithm> <array> <bit> <charconv> <chrono> <cmath> <cstring> <filesystem> <functional> <map>
    <memory> <mutex> <numeric> <optional> <span> <sstream> <string> <vector> <fmt/format.h>
    <fmt/ranges.h> ${arg_HEADERS})
endfunction()

# A precompiled header brings its own -f options with it, and they silently replace the target's.
# So a target that has any, such as -ffp-contract=off, goes without. Call this after setting them.
function(ntru_use_precompiled name target)
  if(NOT TARGET ntru_${name}_headers)
    return()
  endif()
  get_property(own TARGET ${target} PROPERTY COMPILE_OPTIONS)
  get_property(shared TARGET ntru_${name}_headers PROPERTY COMPILE_OPTIONS)
  list(REMOVE_ITEM own ${shared})
  if(NOT own MATCHES "(^|[;:])-[fm]")
    target_precompile_headers(${target} REUSE_FROM ntru_${name}_headers)
    target_compile_options(${target} PRIVATE -fPIC)  # A program's -fPIE would not match.
  endif()
endfunction()

# Compiles a target's sources a dozen at a time, so that they share their templates' instances.
# Their private names must then differ.
function(ntru_build_quickly target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 13)
  # gcc takes each source for a header, and would warn of its private types.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  ntru_use_precompiled(common ${target})
endfunction()
