add_library(mock-peer MODULE mock_peer.cpp)
target_link_libraries(mock-peer PRIVATE ntru::kem ntru_test_paths)
target_compile_options(mock-peer PRIVATE -O0)
# A test renames its exports, which coverage tables would otherwise look up by name.
target_link_options(mock-peer PRIVATE LINKER:-Bsymbolic-functions)
add_library(older-peer MODULE older_peer.cpp)
target_link_libraries(older-peer PRIVATE ntru::kem)
target_compile_options(older-peer PRIVATE -O0)
set_target_properties(mock-peer older-peer PROPERTIES
                      PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

ntru_test(compare SOURCES instruments_test.cpp LIBRARIES ntru_instruments)
ntru_python_test(ntru_compare_kem)
ntru_python_test(ntru_compare_report)
ntru_python_test(ntru_compare_rivals)
ntru_python_test(ntru_compare_sign)
ntru_python_test(ntru_compare_tls)
