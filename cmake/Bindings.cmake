# The folders of bindings/. Each has a switch NTRU_BUILD_<NAME>: ON, OFF, or AUTO, which builds it if
# what it needs is installed.

foreach(name C PROVIDER PYTHON JAVA)
  set(default OFF)
  if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD AND NOT NTRU_KEM_ONLY)
    set(default AUTO)
  endif()
  set(NTRU_BUILD_${name} ${default} CACHE STRING "Build this binding: ON, OFF or AUTO")
endforeach()

# In a binding's folder: leaves it unless `found` holds, and says what is missing.
macro(ntru_binding_needs name found what)
  if(NOT ${found})
    if(NOT NTRU_BUILD_${name} STREQUAL AUTO)
      message(FATAL_ERROR "NTRU_BUILD_${name} needs ${what}")
    endif()
    message(STATUS "Leaving out the ${name} binding, which needs ${what}")
    return()
  endif()
endmacro()

# Hides every symbol of a shared object but those that match the patterns, or that a version SCRIPT
# names. It is never unloaded: the library has thread-local data with destructors.
function(ntru_export_only target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SCRIPT SYMBOLS)
  set(script ${arg_SCRIPT})
  if(NOT script)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.map)
    file(CONFIGURE OUTPUT ${script} CONTENT "{ global: ${arg_SYMBOLS}; local: *; };\n")
  endif()
  target_link_options(${target} PRIVATE LINKER:--version-script=${script} LINKER:-z,nodelete)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
endfunction()

set(ntru_fullest_library ntru::$<IF:$<BOOL:${NTRU_KEM_ONLY}>,kem,ntru>)

# These two also hold code for the Java binding and for ntru-compare.
add_subdirectory(bindings/c)
add_subdirectory(bindings/openssl-provider)
if(NTRU_BUILD_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(NTRU_BUILD_JAVA)
  add_subdirectory(bindings/java)
endif()
