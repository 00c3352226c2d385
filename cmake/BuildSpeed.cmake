# What keeps the first build short. Most of a small source's time goes into the standard headers.

find_program(NTRU_CCACHE ccache)
if(NTRU_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these two settings ccache passes over whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${NTRU_CCACHE})
endif()

# For code that reads files and prints messages, where more optimisation only slows the build.
function(ntru_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
endfunction()

# Only gcc shares a precompiled header among targets whose options differ.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(ntru_precompiled OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(ntru_precompiled PRIVATE fmt::fmt)
  target_precompile_headers(ntru_precompiled PRIVATE
    <algorithm> <array> <bit> <charconv> <chrono> <cmath> <cstring> <filesystem> <functional> <map>
    <memory> <mutex> <numeric> <optional> <span> <sstream> <string> <vector> <fmt/format.h>
    <fmt/ranges.h>)
endif()

function(ntru_use_precompiled_headers target)
  if(TARGET ntru_precompiled)
    target_precompile_headers(${target} REUSE_FROM ntru_precompiled)
    target_compile_options(${target} PRIVATE -fPIC)  # A program's -fPIE would not match.
  endif()
endfunction()
