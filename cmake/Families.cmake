# ntru_family(NAMESPACE
#   FAST ...            the fast engine's sources, compiled once per instruction set
#   FAST_ONCE ...       those of its sources that have no vector code
#   NTL ...             the sources that need NTL
#   PUBLIC_HEADERS ...  the files of include/ntru/ that those implement
#   RULES_LAYERS ...    layers that the rules need beyond the usual ones
#   NTL_LAYERS ...      the same for the sources on NTL
#   OPTIONS ...         for the compiler
#   [NTL_HAS_LOOPS])    those sources have hot loops of their own, and are optimised fully
#
# The one call in a folder of src/families. It makes a layer each of rules.cpp, model.cpp and the two
# engines, and enters the folder in the catalogue's lists. catalogue/folders.hpp says what the folder
# must define in ntru::NAMESPACE.
function(ntru_family name)
  cmake_parse_arguments(PARSE_ARGV 1 arg NTL_HAS_LOOPS ""
                        "FAST;FAST_ONCE;NTL;PUBLIC_HEADERS;RULES_LAYERS;NTL_LAYERS;OPTIONS")
  get_property(position GLOBAL PROPERTY NTRU_FOLDERS)
  list(LENGTH position position)
  set_property(GLOBAL APPEND PROPERTY NTRU_FOLDERS ${name})
  set(row "NTRU_FOLDER(${position}, ${name})\n")

  set(needs_ntl NTL)
  if(arg_FAST)
    set(needs_ntl "")
    set_property(GLOBAL APPEND_STRING PROPERTY NTRU_FAST_FOLDERS ${row})
  endif()
  if(arg_NTL)
    set_property(GLOBAL APPEND_STRING PROPERTY NTRU_NTL_FOLDERS ${row})
  endif()

  ntru_layer(${name}_rules COLD ${needs_ntl}
    SOURCES rules.cpp
    LAYERS core params ${arg_RULES_LAYERS}
    OPTIONS ${arg_OPTIONS})
  ntru_layer(${name}_model COLD ${needs_ntl}
    SOURCES model.cpp
    LAYERS core params symmetric scheme analysis)
  ntru_layer(${name}_fast
    SOURCES ${arg_FAST_ONCE}
    ISA_SOURCES ${arg_FAST}
    LAYERS core simd symmetric kernels params scheme fast
    OPTIONS ${arg_OPTIONS})
  set(cold COLD)  # A scheme on Ring and Poly spends its time in them.
  if(arg_NTL_HAS_LOOPS)
    set(cold "")
  endif()
  ntru_layer(${name}_ntl NTL ${cold}
    SOURCES ${arg_NTL}
    PUBLIC_HEADERS ${arg_PUBLIC_HEADERS}
    LAYERS core simd symmetric params ring scheme analysis reference ${arg_NTL_LAYERS}
    OPTIONS ${arg_OPTIONS})
endfunction()

# Adds the folders that catalogue/families.txt lists.
function(ntru_add_families)
  set(list ${PROJECT_SOURCE_DIR}/src/catalogue/families.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
  file(STRINGS ${list} folders REGEX "^[^#]")
  foreach(folder IN LISTS folders)
    add_subdirectory(families/${folder})
  endforeach()
endfunction()

# Writes fast_folders.inc and ntl_folders.inc in the current build folder.
function(ntru_write_folder_lists)
  foreach(kind FAST NTL)
    get_property(rows GLOBAL PROPERTY NTRU_${kind}_FOLDERS)
    string(TOLOWER ${kind}_folders.inc file)
    file(CONFIGURE OUTPUT ${file} CONTENT "@rows@" @ONLY)
  endforeach()
endfunction()
