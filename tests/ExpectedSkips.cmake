# The reasons for which a test may be skipped in this build. Any other skip is a failure.
# The ordinary build on x86-64 has none. Sets ntru_expected_skips, a regular expression for the
# message of a skip.

set(reasons "")

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(arm|aarch64)")
  list(APPEND reasons "the breakpoints are for x86-64")
  if(CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND reasons "NEON is part of every AArch64 CPU")
  else()
    list(APPEND reasons "valgrind does not work on 32-bit")
  endif()
  if(CMAKE_LIBRARY_ARCHITECTURE MATCHES "gnueabi$")
    list(APPEND reasons "this build has doubles in software")
  endif()
elseif(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 OR CMAKE_SIZEOF_VOID_P EQUAL 4)
  list(APPEND reasons "the breakpoints are for x86-64" "has only the portable back end")
endif()

if(CMAKE_CROSSCOMPILING)
  list(APPEND reasons "it cannot run under an emulator")
endif()
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  list(APPEND reasons "a sanitizer needs" "this build cannot count the heap")
endif()
if(CMAKE_CXX_FLAGS MATCHES -fsanitize OR CMAKE_BUILD_TYPE STREQUAL Debug)
  list(APPEND reasons "it inspects optimised code without a sanitizer")
endif()
if(NTRU_KEM_ONLY)
  list(APPEND reasons "none of its sets runs without NTL")
endif()
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
  list(APPEND reasons "this build does not export its compile commands")
endif()

# A binding may be missing only if it was switched off. With AUTO it must have been built.
if(NOT NTRU_BUILD_C)
  list(APPEND reasons "lib/libntru-c.so was not built")
endif()
if(NOT NTRU_BUILD_PROVIDER)
  list(APPEND reasons "lib/ntru.so was not built")
endif()
if(NOT NTRU_BUILD_PYTHON)
  list(APPEND reasons "python/ntru was not built")
endif()
if(NOT NTRU_BUILD_JAVA)
  list(APPEND reasons "lib/ntru.jar was not built")
endif()

# An empty expression would match every message.
list(APPEND reasons "no skip is expected here")
list(JOIN reasons "|" ntru_expected_skips)
