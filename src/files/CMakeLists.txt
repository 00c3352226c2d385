ntru_layer(files COLD
  SOURCES codecs.cpp encryption.cpp input.cpp key_checks.cpp key_file.cpp
          known_answers.cpp known_signatures.cpp output.cpp parameter_file.cpp path_lock.cpp pem.cpp
          rsp.cpp signals.cpp
  PUBLIC_HEADERS encryption.hpp input.hpp key_files.hpp known_answers.hpp output.hpp
  LAYERS core simd symmetric params scheme analysis catalogue)
# toml++ is compiled in, so that users of the library do not need it.
target_include_directories(ntru_files SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
# Apart, so that a program that reads no parameter file links no TOML parser.
set_source_files_properties(parameter_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
