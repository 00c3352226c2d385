include(Catalogue)
ntru_embed_catalogue(${CMAKE_CURRENT_BINARY_DIR}/catalogue.inc)

ntru_layer(families
  SOURCES assess.cpp build_set.cpp catalogue.cpp engines.cpp labels.cpp siblings.cpp
  LAYERS core simd params scheme analysis)
target_include_directories(ntru_families PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
ntru_optimise_lightly(ntru_families)

# Each library gets one of the two tables.
ntru_layer(short_table
  SOURCES table.cpp
  LAYERS families falcon fast)
ntru_optimise_lightly(ntru_short_table)
if(NTRU_KEM_ONLY)
  return()
endif()
ntru_layer(full_table
  SOURCES table.cpp irreducible.cpp
  LAYERS families falcon fast historic reference ring
  LIBRARIES NTL::NTL)
target_compile_definitions(ntru_full_table PRIVATE NTRU_WITH_NTL)
ntru_optimise_lightly(ntru_full_table)
