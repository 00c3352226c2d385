ntru_test(catalogue SOURCES concurrency_test.cpp)

# These look at optimised machine code as it runs on this machine, with no sanitizer in between.
if(CMAKE_CROSSCOMPILING)
  ntru_skipped_tests("it cannot run under an emulator" constant_time Wiping)
elseif(CMAKE_CXX_FLAGS MATCHES -fsanitize OR CMAKE_BUILD_TYPE STREQUAL Debug)
  ntru_skipped_tests("it inspects optimised code without a sanitizer" constant_time Wiping)
else()
  ntru_test(wiping SOURCES wiping_test.cpp LIBRARIES ntru_test_sets)

  add_executable(secret_paths divisions.cpp secret_paths.cpp)
  target_link_libraries(secret_paths PRIVATE ntru_test_sets)
  target_compile_options(secret_paths PRIVATE -O0)  # So that a planted branch stays one.
  set_target_properties(secret_paths PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  ntru_python_test(constant_time)
endif()

if(NOT TARGET ntru-compare)
  return()
endif()

# Only the sanitize preset can link the fuzzer. Other builds list its source for the linters.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL fuzz.cpp fuzz_programs.cpp)
target_link_libraries(fuzz_targets PUBLIC ntru_reports ntru_sweep_records ntru_test_sets)
target_compile_options(fuzz_targets PRIVATE -O0)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(ntru-fuzz)
  target_link_libraries(ntru-fuzz PRIVATE fuzz_targets ntru_test_sets)
  target_link_options(ntru-fuzz PRIVATE -fsanitize=fuzzer)
endif()
