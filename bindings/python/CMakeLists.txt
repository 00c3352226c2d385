# Debian's pybind11 and NumPy are for Debian's Python, which a pyenv on the PATH would hide.
if(NOT DEFINED Python_EXECUTABLE AND NOT DEFINED ENV{VIRTUAL_ENV} AND EXISTS /etc/debian_version)
  set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python to build the module for")
endif()
set(found FALSE)
if(NOT NTRU_KEM_ONLY AND (SKBUILD OR NOT CMAKE_CROSSCOMPILING))
  find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)
  if(Python_FOUND)
    find_package(pybind11 2.10 QUIET CONFIG)
    set(found ${pybind11_FOUND})
  endif()
endif()
ntru_binding_needs(PYTHON found "NTL, python3-dev, pybind11-dev and a native build")

# build/release/python can be put on PYTHONPATH as it is.
set(package ${PROJECT_BINARY_DIR}/python/ntru)
file(MAKE_DIRECTORY ${package})
foreach(file __init__.py _core.pyi _records.py _sweep.py py.typed)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/ntru/${file} ${package}/${file} SYMBOLIC)
endforeach()

Python_add_library(ntru-python MODULE WITH_SOABI
  interpreter.cpp module.cpp numbers.cpp rings.cpp schemes.cpp)
# For core/interrupt.hpp, which is not public.
target_include_directories(ntru-python PRIVATE ${PROJECT_BINARY_DIR}/layers/core)
target_link_libraries(ntru-python PRIVATE pybind11::headers ntru::ntru)
target_compile_definitions(ntru-python PRIVATE NTRU_VERSION="${PROJECT_VERSION}")
set_target_properties(ntru-python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden
  PYTHON ${Python_EXECUTABLE})
ntru_optimise_lightly(ntru-python)
ntru_export_only(ntru-python SYMBOLS PyInit__core)
install(TARGETS ntru-python DESTINATION ntru COMPONENT python EXCLUDE_FROM_ALL)
