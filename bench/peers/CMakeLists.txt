# A project of its own, which ./build configures: the product never needs a peer.
# The target SET makes lib/SET/NAME.so for each peer of that set.
cmake_minimum_required(VERSION 3.25)
project(ntru-peers LANGUAGES C CXX ASM)

include(../../cmake/Compiler.cmake)  # The library's own flags.
include(CheckSymbolExists)
find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto)
check_symbol_exists(__x86_64__ "" target_is_x86_64)

get_directory_property(shared_flags COMPILE_OPTIONS)
list(FILTER shared_flags EXCLUDE REGEX "^-W")
set(avx2_flags -mavx2 -mbmi -mbmi2)  # What src/simd/target.hpp switches on.
add_compile_options(-w)
add_compile_definitions(randombytes=PQCLEAN_randombytes)  # The host program defines it.
add_link_options(LINKER:-Bsymbolic LINKER:-z,noexecstack)
set(CMAKE_SHARED_MODULE_PREFIX "")

# The peer NAME, from the folders named VARIANT, for each set of CRATE that matches PATTERN.
# A set is named as its folder is, without hyphens.
function(pqclean_peers name crate variant pattern)
  cmake_parse_arguments(PARSE_ARGV 4 arg "" SETTINGS FLAGS)
  file(GLOB root ${PROJECT_BINARY_DIR}/vendor/${crate}-*)
  cmake_path(GET root FILENAME version)
  string(JOIN " " flags ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_RELEASE} ${shared_flags} ${arg_FLAGS})
  set(compiler "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
  set(about "const char ntru_peer_description[] = \"${version} ${variant}, ${compiler} ${flags}\";")
  if(arg_SETTINGS)
    string(APPEND about "\nconst char ntru_peer_settings[] = \"${arg_SETTINGS}\";")
  endif()

  set(common ${crate}-${name})
  file(CONFIGURE OUTPUT ${common}.c CONTENT "${about}\n")
  add_library(${common} OBJECT ${common}.c ${root}/pqclean/common/fips202.c)
  if(pattern MATCHES ^crypto_kem/)
    target_sources(${common} PRIVATE symmetric.c)
  endif()
  target_include_directories(${common} PUBLIC ${root}/pqclean/common)
  target_compile_options(${common} PUBLIC ${arg_FLAGS})
  target_link_libraries(${common} PUBLIC OpenSSL::Crypto)
  if(variant STREQUAL avx2)  # Parsing this header would be most of the build.
    target_precompile_headers(${common} PRIVATE $<$<COMPILE_LANGUAGE:C>:<immintrin.h$<ANGLE-R>>)
  endif()

  file(GLOB folders ${root}/pqclean/${pattern})
  foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME set)
    string(REPLACE - "" set ${set})
    file(GLOB sources ${folder}/${variant}/*.[csS])
    if(NOT sources)
      continue()
    endif()
    add_library(${set}-${name} MODULE ${sources})
    target_link_libraries(${set}-${name} PRIVATE ${common})
    set_target_properties(${set}-${name} PROPERTIES DEFINE_SYMBOL "" OUTPUT_NAME ${name}
                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${set})
    if(variant STREQUAL avx2)
      target_precompile_headers(${set}-${name} REUSE_FROM ${common})
    endif()
    if(NOT TARGET ${set})
      add_custom_target(${set} ALL)
    endif()
    add_dependencies(${set} ${set}-${name})
  endforeach()
endfunction()

# The peer NAME of each set that follows. One library, from a PACKAGE of this workspace, holds them
# all and chooses its instructions at run time.
function(crate_peer name package)
  add_custom_target(${name}
    COMMAND cargo build --quiet --release --locked --package ${package}
            --target-dir ${PROJECT_BINARY_DIR}/cargo
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL)
  string(REPLACE - _ library lib${package}.so)
  foreach(set IN LISTS ARGN)
    add_dependencies(${set} ${name})
    add_custom_command(TARGET ${set} POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E create_symlink ../../cargo/release/${library} lib/${set}/${name}.so)
  endforeach()
endfunction()

pqclean_peers(reference-c pqcrypto-ntru clean crypto_kem/*ntru*)
pqclean_peers(reference-c pqcrypto-falcon clean crypto_sign/falcon-[0-9]*)
pqclean_peers(reference-c pqcrypto-newhope clean crypto_kem/newhope* SETTINGS version=1.0)

include(libntru.cmake)
add_subdirectory(rivals)

if(target_is_x86_64)
  pqclean_peers(avx2 pqcrypto-ntru avx2 crypto_kem/*ntru* FLAGS ${avx2_flags})
  pqclean_peers(avx2 pqcrypto-falcon avx2 crypto_sign/falcon-[0-9]* FLAGS ${avx2_flags})

  crate_peer(sntrup-crate sntrup-peer
             sntrup653 sntrup761 sntrup857 sntrup953 sntrup1013 sntrup1277)
  crate_peer(fn-dsa fn-dsa-peer falcon512 falcon1024)
endif()
