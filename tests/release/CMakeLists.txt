# What release 0.1.0 promised. These tests see only what its users can: the public headers, the
# exported targets and the built files. So they must pass without edits when the code moves.

find_package(benchmark REQUIRED)

function(release_program target library)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE ${library})
  target_compile_definitions(${target} PRIVATE NTRU_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

release_program(test_release "ntru::ntru;benchmark::benchmark;GTest::gtest_main"
                analysis_test.cpp rings_test.cpp schemes_test.cpp)
release_program(test_release_small "ntru::kem;GTest::gtest_main" small_library_test.cpp)
gtest_discover_tests(test_release DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
gtest_discover_tests(test_release_small DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

ntru_python_test(release_commands)
ntru_python_test(release_files)

if(TARGET ntru::c)
  enable_language(C)
  release_program(test_release_c ntru::c c_program.c)
  set_target_properties(test_release_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  add_test(NAME release_c_program COMMAND test_release_c
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/stored)
endif()

# A binding that was left out of the build is reported as skipped.
ntru_python_test(release_c)
ntru_python_test(release_java)
ntru_python_test(release_provider)
if(TARGET ntru-python)
  get_target_property(Python3_EXECUTABLE ntru-python PYTHON)
endif()
ntru_python_test(release_python)
set_tests_properties(release_c release_java release_provider release_python
                     PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=|SkipTest: ")
