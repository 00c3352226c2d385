find_package(GTest REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)
include(ExpectedSkips.cmake)

# Only this file knows where the checkout is, so the others compile alike in every checkout.
add_library(ntru_test_paths STATIC support/paths.cpp)
target_compile_definitions(ntru_test_paths PRIVATE NTRU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(ntru_test_paths PUBLIC .)
# The tests' own code is not what is measured, and optimising it triples the time to build it.
target_compile_options(ntru_test_paths PUBLIC -O0)

add_library(ntru_test_main STATIC support/main.cpp)
target_link_libraries(ntru_test_main PUBLIC GTest::gmock)
target_compile_options(ntru_test_main PUBLIC -O0)

# What every test gets: the library as users link it, its inner headers, and tests/support/.
add_library(ntru_test_base INTERFACE)
target_include_directories(ntru_test_base INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ntru_test_base INTERFACE ntru::$<IF:$<BOOL:${NTRU_KEM_ONLY}>,kem,ntru>
                                               ntru_test_paths)
target_compile_definitions(ntru_test_base INTERFACE $<$<BOOL:${NTRU_KEM_ONLY}>:NTRU_KEM_ONLY>)

ntru_precompile(test HEADERS <gmock/gmock.h> LIBRARIES GTest::gmock OPTIONS -O0)

# The sets of each family, for the tests that walk the catalogue. Nothing refers to a recipe by
# name, so a static library would drop it.
file(GLOB_RECURSE recipes CONFIGURE_DEPENDS families/recipe.cpp)
add_library(ntru_test_sets OBJECT ${recipes} support/engines.cpp support/recipe.cpp support/sets.cpp
                                  support/unpublished_sets.cpp)
target_link_libraries(ntru_test_sets PUBLIC ntru_test_base)

# ntru_test(NAME [SOURCES ...] [NTL_SOURCES ...] [LIBRARIES ...]): adds GoogleTest cases to the
# program test_NAME, which several folders may share. The small build leaves out NTL_SOURCES.
function(ntru_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;NTL_SOURCES;LIBRARIES")
  set(target test_${name})
  if(NOT TARGET ${target})
    add_executable(${target})
    target_link_libraries(${target} PRIVATE ntru_test_base ntru_test_main)
    ntru_use_precompiled(test ${target})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         PROPERTIES ENVIRONMENT NTRU_EXPECTED_SKIPS=${ntru_expected_skips})
  endif()
  target_sources(${target} PRIVATE ${arg_SOURCES})
  if(NOT NTRU_KEM_ONLY)
    target_sources(${target} PRIVATE ${arg_NTL_SOURCES})
  endif()
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
endfunction()

# ntru_python_test(MODULE): the unittest cases of MODULE.py, which run the built programs.
function(ntru_python_test module)
  set(support ${PROJECT_SOURCE_DIR}/tests/support)
  add_test(NAME ${module} COMMAND ${Python3_EXECUTABLE} -B ${support}/run_module.py ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_property(TEST ${module} PROPERTY SKIP_RETURN_CODE 77)
  set_property(TEST ${module} PROPERTY ENVIRONMENT
    PYTHONPATH=${support} NTRU_BUILD_DIR=${PROJECT_BINARY_DIR} CXX=${CMAKE_CXX_COMPILER}
    OBJDUMP=${CMAKE_OBJDUMP} NTRU_PROFILE= NTRU_EXPECTED_SKIPS=${ntru_expected_skips})
endfunction()

# ntru_skipped_tests(REASON NAME...): tests that this build cannot have. They show as skipped if
# the reason is expected, and otherwise fail.
function(ntru_skipped_tests reason)
  foreach(name IN LISTS ARGN)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION ${ntru_expected_skips}
                                            FAIL_REGULAR_EXPRESSION "skipped: ")
  endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(simd)
add_subdirectory(symmetric)
add_subdirectory(kernels)
add_subdirectory(catalogue)
add_subdirectory(families)
add_subdirectory(security)
if(NTRU_KEM_ONLY)
  return()
endif()

# These run programs by themselves, so not through the emulator of a cross build.
set(on_programs apps bindings harness install layout release)
if(CMAKE_CROSSCOMPILING)
  ntru_skipped_tests("it cannot run under an emulator" ${on_programs})
elseif(NTRU_BUILD_PROGRAMS)
  foreach(folder IN LISTS on_programs)
    add_subdirectory(${folder})
  endforeach()
endif()
add_subdirectory(scheme)
add_subdirectory(analysis)
add_subdirectory(files)
add_subdirectory(ring)
add_subdirectory(reference)
add_subdirectory(lab)
