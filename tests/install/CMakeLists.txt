ntru_python_test(headers_alone)
ntru_python_test(fmt_headers)
ntru_python_test(installed_package)

# The test builds the examples from the installed package. These targets only show them to the linter.
add_executable(example_exchange EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/exchange/exchange.cpp)
target_link_libraries(example_exchange PRIVATE ntru::ntru)

find_package(benchmark REQUIRED)
set(variant ${PROJECT_SOURCE_DIR}/examples/my-variant)
add_executable(example_variant EXCLUDE_FROM_ALL ${variant}/main.cpp ${variant}/my_variant.cpp)
target_link_libraries(example_variant PRIVATE ntru::ntru benchmark::benchmark)

set(multiplication ${PROJECT_SOURCE_DIR}/examples/my-multiplication)
add_executable(example_multiplication EXCLUDE_FROM_ALL ${multiplication}/my_multiply.cpp
                                                       ${multiplication}/my_multiply_test.cpp)
target_link_libraries(example_multiplication PRIVATE ntru::ntru GTest::gtest_main)
