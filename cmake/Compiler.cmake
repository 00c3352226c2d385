# Language, warnings and output folders for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -fno-semantic-interposition)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 raises it falsely for "literal" + std::string.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-psabi)  # On ARM it notes an ABI change of 2017 at every std::vector.
endif()
if(NTRU_WERROR)
  add_compile_options(-Werror)
endif()

if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  add_compile_definitions(_FILE_OFFSET_BITS=64)  # Or no file may reach 2 GiB.
  # ARMv6, the baseline of 32-bit Raspberry Pi OS, has no 64-bit atomic instructions.
  include(CheckCXXSourceCompiles)
  check_cxx_source_compiles("#include <atomic>
    std::atomic<long long> count;
    int main() { return ++count == 0; }" NTRU_HAS_WIDE_ATOMICS)
  if(NOT NTRU_HAS_WIDE_ATOMICS)
    link_libraries(atomic)
  endif()
endif()

# For code whose doubles must round alike everywhere: no fused multiply-add, and no x87.
set(NTRU_EXACT_DOUBLES -fno-fast-math -ffp-contract=off)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86")
  list(APPEND NTRU_EXACT_DOUBLES -msse2 -mfpmath=sse)
endif()
