add_library(ntru_c_api OBJECT EXCLUDE_FROM_ALL c_api.cpp)
target_include_directories(ntru_c_api PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(ntru_c_api PRIVATE NTRU_VERSION="${PROJECT_VERSION}")
ntru_optimise_lightly(ntru_c_api)
if(NOT NTRU_BUILD_C)
  return()
endif()

add_library(ntru-c SHARED)
target_link_libraries(ntru-c PRIVATE ntru_c_api ${ntru_fullest_library})
target_include_directories(ntru-c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(ntru-c PROPERTIES EXPORT_NAME c SOVERSION 1 VERSION 1.1.0)
ntru_export_only(ntru-c SCRIPT ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
add_library(ntru::c ALIAS ntru-c)

install(TARGETS ntru-c EXPORT c-targets)
install(EXPORT c-targets NAMESPACE ntru:: DESTINATION ${package_dir})
ntru_pkg_config(ntru-c "The C API of ntru" "" "")
