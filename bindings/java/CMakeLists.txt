option(NTRU_JAVA_WITH_NTL "Link NTL into the Java binding, so that it can make Falcon keys" OFF)

find_package(Java QUIET COMPONENTS Development)
set(found FALSE)
if(ANDROID)
  set(found ${Java_FOUND})  # The NDK has jni.h on its include path.
elseif(Java_FOUND AND NOT CMAKE_CROSSCOMPILING)
  # FindJNI knows few JDK folders, so it is told the compiler's own.
  file(REAL_PATH ${Java_JAVAC_EXECUTABLE} javac)
  cmake_path(SET JAVA_HOME NORMALIZE ${javac}/../..)
  find_package(JNI QUIET COMPONENTS JVM)
  set(found ${JNI_FOUND})
endif()
ntru_binding_needs(JAVA found "a JDK (default-jdk-headless) and a native or Android build")

add_library(ntru-jni MODULE jni.cpp)
target_include_directories(ntru-jni SYSTEM PRIVATE ${JNI_INCLUDE_DIRS})
target_link_libraries(ntru-jni PRIVATE
  ntru_c_api $<IF:$<BOOL:${NTRU_JAVA_WITH_NTL}>,${ntru_fullest_library},ntru::kem>)
ntru_optimise_lightly(ntru-jni)
ntru_export_only(ntru-jni SYMBOLS Java_ntru_Native_*)
install(TARGETS ntru-jni DESTINATION ${CMAKE_INSTALL_LIBDIR})

include(UseJava)
set(CMAKE_JAVA_COMPILE_FLAGS --release 8 -Xlint:all,-options)
if(NTRU_WERROR)
  list(APPEND CMAKE_JAVA_COMPILE_FLAGS -Werror)
endif()
add_jar(ntru-jar OUTPUT_NAME ntru OUTPUT_DIR ${PROJECT_BINARY_DIR}/lib
  SOURCES ntru/Encapsulation.java ntru/Kem.java ntru/KeyPair.java ntru/Native.java
          ntru/NtruException.java ntru/Scheme.java ntru/Signer.java)
install_jar(ntru-jar DESTINATION ${CMAKE_INSTALL_DATADIR}/java)
