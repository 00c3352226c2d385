add_library(ntru_provider OBJECT EXCLUDE_FROM_ALL
  core.cpp groups.cpp hybrid.cpp key_encoding.cpp key_exchange.cpp key_management.cpp provider.cpp
  signatures.cpp)
target_include_directories(ntru_provider PUBLIC ..)
target_link_libraries(ntru_provider PUBLIC ${ntru_fullest_library})
target_compile_definitions(ntru_provider PRIVATE NTRU_VERSION="${PROJECT_VERSION}")
ntru_optimise_lightly(ntru_provider)
if(NOT NTRU_BUILD_PROVIDER)
  return()
endif()

add_library(ntru-provider MODULE module.cpp)
target_link_libraries(ntru-provider PRIVATE ntru_provider)
set_target_properties(ntru-provider PROPERTIES PREFIX "" OUTPUT_NAME ntru)
ntru_export_only(ntru-provider SYMBOLS OSSL_provider_init)
install(TARGETS ntru-provider DESTINATION ${CMAKE_INSTALL_LIBDIR}/ossl-modules)
