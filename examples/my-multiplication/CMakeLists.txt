cmake_minimum_required(VERSION 3.25)
project(my-multiplication LANGUAGES CXX)

find_package(ntru REQUIRED)
find_package(GTest REQUIRED)

# Your code needs nothing from ntru. Only its tests do.
add_library(my_multiply my_multiply.cpp)
target_compile_features(my_multiply PUBLIC cxx_std_20)

add_executable(my_multiply_test my_multiply_test.cpp)
target_link_libraries(my_multiply_test PRIVATE my_multiply ntru::ntru GTest::gtest_main)

enable_testing()
include(GoogleTest)
gtest_discover_tests(my_multiply_test)
