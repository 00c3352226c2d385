# binding_tests(TARGET FILE MODULE...): the tests of the binding that TARGET builds as FILE.
function(binding_tests target file)
  if(NOT TARGET ${target})
    ntru_skipped_tests("${file} was not built: install what it needs, or switch it off" ${ARGN})
    return()
  endif()
  foreach(module IN LISTS ARGN)
    ntru_python_test(${module})
  endforeach()
endfunction()

add_subdirectory(c)
add_subdirectory(java)
add_subdirectory(openssl-provider)
add_subdirectory(python)

# scripts/check-interop runs it against sshd.
add_executable(example_ssh EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/ssh-exchange/ssh_exchange.cpp)
target_link_libraries(example_ssh PRIVATE ntru::kem)
