# binding_test(MODULE TARGET): a binding that was left out is reported as skipped.
function(binding_test module target)
  if(TARGET ${target})
    ntru_python_test(${module})
  else()
    add_test(NAME ${module} COMMAND ${CMAKE_COMMAND} -E echo "${target} was not built")
    set_property(TEST ${module} PROPERTY SKIP_REGULAR_EXPRESSION "was not built")
  endif()
endfunction()

binding_test(c_api ntru-c)
binding_test(provider_groups ntru-provider)
binding_test(provider_evp ntru-provider)
binding_test(provider_falcon ntru-provider)
binding_test(java_binding ntru-jni)
if(TARGET ntru-python)
  get_target_property(Python3_EXECUTABLE ntru-python PYTHON)
endif()
binding_test(python_package ntru-python)
binding_test(python_survival ntru-python)

# scripts/check-interop runs it against sshd.
add_executable(example_ssh EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/ssh-exchange/ssh_exchange.cpp)
target_link_libraries(example_ssh PRIVATE ntru::kem)
