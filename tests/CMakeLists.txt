find_package(GTest REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)
include(ExpectedSkips.cmake)

add_library(ntru_test_main STATIC support/main.cpp)
target_link_libraries(ntru_test_main PUBLIC GTest::gmock)
# The tests' own code is not what is measured, and optimising it triples the time to build it.
target_compile_options(ntru_test_main PUBLIC -O0)

# What every test gets: the library as users link it, its inner headers, and tests/support/.
add_library(ntru_test_base INTERFACE)
target_include_directories(ntru_test_base INTERFACE ${PROJECT_SOURCE_DIR}/src .)
target_link_libraries(ntru_test_base INTERFACE ntru::$<IF:$<BOOL:${NTRU_KEM_ONLY}>,kem,ntru>
                                               ntru_test_main)

# ntru_test(NAME SOURCES ... [LIBRARIES ...]): one program per folder.
function(ntru_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  set(target test_${name})
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE ntru_test_base ${arg_LIBRARIES})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES ENVIRONMENT NTRU_EXPECTED_SKIPS=${ntru_expected_skips})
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
set(on_programs apps bindings compare harness install release)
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
add_subdirectory(fast)
add_subdirectory(ring)
add_subdirectory(reference)
add_subdirectory(historic)
