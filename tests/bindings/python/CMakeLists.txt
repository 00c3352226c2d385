if(TARGET ntru-python)
  get_target_property(Python3_EXECUTABLE ntru-python PYTHON)
endif()
binding_tests(ntru-python python/ntru python_cures python_package python_survival)
