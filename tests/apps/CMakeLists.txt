add_subdirectory(ntru-compare)

ntru_python_test(command_line_cures)
ntru_python_test(foreign_files)
ntru_python_test(labels_and_cures)
ntru_python_test(nist_levels)
ntru_python_test(ntru_kem_commands)
ntru_python_test(ntru_kem_encryption)
ntru_python_test(ntru_kem_faults)
ntru_python_test(ntru_params_commands)
ntru_python_test(ntru_sign_commands)
ntru_python_test(ring_toolkit)
ntru_python_test(schemes_page)
ntru_python_test(strategy_options)

add_library(no-unnamed-files MODULE no_unnamed_files.cpp)
target_compile_options(no-unnamed-files PRIVATE -fno-sanitize=all)
set_target_properties(no-unnamed-files PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
