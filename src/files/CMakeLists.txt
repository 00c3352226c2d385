ntru_layer(files COLD
  SOURCES codecs.cpp encryption.cpp input.cpp key_checks.cpp key_file.cpp
          known_answers.cpp known_signatures.cpp output.cpp parameter_file.cpp path_lock.cpp pem.cpp
          rsp.cpp signals.cpp
  PUBLIC_HEADERS encryption.hpp input.hpp key_files.hpp known_answers.hpp output.hpp
  LAYERS core simd symmetric params scheme analysis catalogue)
# toml++ is compiled in, so that users of the library do not need it.
target_include_directories(ntru_files SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
