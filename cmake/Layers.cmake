# Each folder of src/ is a target that sees the headers of the layers it names and no others.

include(CheckCXXSymbolExists)

# The compiler's target decides, not the machine that runs the build.
set(NTRU_ISAS portable)
foreach(isa AVX2 NEON)
  check_cxx_symbol_exists(NTRU_HAS_${isa} ${PROJECT_SOURCE_DIR}/src/simd/target.hpp NTRU_HAS_${isa})
  if(NTRU_HAS_${isa})
    string(TOLOWER ${isa} name)
    list(APPEND NTRU_ISAS ${name})
  endif()
endforeach()

# On ARM gcc would reorder the unrolled kernels until they no longer fit the registers.
set(NTRU_KEEP_ORDER $<$<CXX_COMPILER_ID:GNU>:-fno-schedule-insns>)

# These options do no harm elsewhere, and let the layers that need them use the header.
ntru_precompile(common HEADERS $<$<BOOL:${NTRU_HAS_AVX2}>:<immintrin.h$<ANGLE-R>>
                       OPTIONS ${NTRU_KEEP_ORDER} -fno-fast-math -ffp-contract=off -ftree-vectorize)

# The folder on the include path of those who name a layer. It holds links to that layer's headers
# alone, so including a layer that is not named fails.
function(ntru_view_of layer out)
  set(${out} ${PROJECT_BINARY_DIR}/layers/${layer} PARENT_SCOPE)
endfunction()

function(ntru_make_view layer)
  ntru_view_of(${layer} view)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  cmake_path(GET folder PARENT_PATH parent)
  file(REMOVE_RECURSE ${view})
  file(MAKE_DIRECTORY ${view}/ntru ${view}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${folder} SYMBOLIC)
  foreach(header IN LISTS ARGN)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/ntru/${header} ${view}/ntru/${header} SYMBOLIC)
  endforeach()
  set_property(GLOBAL APPEND PROPERTY NTRU_LAYERS ${layer})
endfunction()

# ntru_layer(NAME
#   [COLD]              optimised lightly, because little time is spent in it
#   [NTL]               needs NTL, so only ntru::ntru has it
#   [WITHOUT_NTL]       only ntru::kem has it
#   SOURCES ...         compiled once
#   ISA_SOURCES ...     compiled once per instruction set; see simd/target.hpp
#   PUBLIC_HEADERS ...  the files of include/ntru/ that belong to this layer
#   LAYERS ...          all the layers whose headers it includes, directly or not
#   OPTIONS ...)        for the compiler
#
# Defines the object libraries ntru_NAME and ntru_NAME_ISA, and gives them to the libraries.
function(ntru_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD;NTL;WITHOUT_NTL" ""
                        "SOURCES;ISA_SOURCES;PUBLIC_HEADERS;LAYERS;OPTIONS")
  if(arg_NTL AND NTRU_KEM_ONLY)
    return()
  endif()
  ntru_make_view(${name} ${arg_PUBLIC_HEADERS})

  set(targets "")
  if(arg_SOURCES)
    add_library(ntru_${name} OBJECT ${arg_SOURCES})
    list(APPEND targets ntru_${name})
  endif()
  if(arg_ISA_SOURCES)
    foreach(isa IN LISTS NTRU_ISAS)
      string(TOUPPER ${isa} upper)
      add_library(ntru_${name}_${isa} OBJECT ${arg_ISA_SOURCES})
      target_compile_definitions(ntru_${name}_${isa} PRIVATE NTRU_BUILD_FOR_${upper})
      target_compile_options(ntru_${name}_${isa} PRIVATE ${NTRU_KEEP_ORDER})
      list(APPEND targets ntru_${name}_${isa})
    endforeach()
  endif()

  get_property(layers_below GLOBAL PROPERTY NTRU_LAYERS)
  foreach(target IN LISTS targets)
    foreach(layer IN LISTS name arg_LAYERS)
      if(NOT layer IN_LIST layers_below)
        message(FATAL_ERROR "The layer ${name} names ${layer}, which is not below it")
      endif()
      ntru_view_of(${layer} view)
      target_include_directories(${target} PRIVATE ${view})
    endforeach()
    target_link_libraries(${target} PRIVATE OpenSSL::Crypto fmt::fmt $<$<BOOL:${arg_NTL}>:NTL::NTL>)
    target_compile_options(${target} PRIVATE ${arg_OPTIONS})
    if(arg_COLD)
      ntru_optimise_lightly(${target})
    endif()
    ntru_build_quickly(${target})
    if(NOT arg_NTL)
      target_sources(ntru-kem-only PRIVATE $<TARGET_OBJECTS:${target}>)
    endif()
    if(NOT arg_WITHOUT_NTL AND NOT NTRU_KEM_ONLY)
      target_sources(ntru PRIVATE $<TARGET_OBJECTS:${target}>)
    endif()
  endforeach()
endfunction()

# ntru_library(NAME LIBRARY...): a static library, which the layers fill.
function(ntru_library name)
  add_library(${name} STATIC)
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()
