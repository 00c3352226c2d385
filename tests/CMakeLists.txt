find_package(GTest REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# What every test gets: the library as users link it, its inner headers, and tests/support/.
add_library(ntru_test_base INTERFACE)
target_include_directories(ntru_test_base INTERFACE ${PROJECT_SOURCE_DIR}/src .)
target_link_libraries(ntru_test_base INTERFACE ntru::$<IF:$<BOOL:${NTRU_KEM_ONLY}>,kem,ntru>
                                               GTest::gmock GTest::gtest_main)
# The tests' own code is not what is measured, and optimising it triples the time to build it.
target_compile_options(ntru_test_base INTERFACE -O0)

# ntru_test(NAME SOURCES ... [LIBRARIES ...]): one program per folder.
function(ntru_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  set(target test_${name})
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE ntru_test_base ${arg_LIBRARIES})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

# ntru_python_test(MODULE): the unittest cases of MODULE.py, which run the built programs.
function(ntru_python_test module)
  add_test(NAME ${module} COMMAND ${Python3_EXECUTABLE} -B -m unittest ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_property(TEST ${module} PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support NTRU_BUILD_DIR=${PROJECT_BINARY_DIR}
    CXX=${CMAKE_CXX_COMPILER} OBJDUMP=${CMAKE_OBJDUMP} NTRU_PROFILE=)
endfunction()

add_subdirectory(simd)
add_subdirectory(symmetric)
add_subdirectory(kernels)
add_subdirectory(catalogue)
add_subdirectory(falcon)
add_subdirectory(security)
if(NTRU_KEM_ONLY)
  return()
endif()

# These run programs by themselves, so not through the emulator of a cross build.
if(NTRU_BUILD_PROGRAMS AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(apps)
  add_subdirectory(bindings)
  add_subdirectory(compare)
  add_subdirectory(install)
  add_subdirectory(release)
endif()
add_subdirectory(scheme)
add_subdirectory(analysis)
add_subdirectory(files)
add_subdirectory(fast)
add_subdirectory(ring)
add_subdirectory(reference)
add_subdirectory(historic)
