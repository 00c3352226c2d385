include(Catalogue)
ntru_embed_catalogue(${CMAKE_CURRENT_BINARY_DIR}/catalogue.inc)
ntru_write_folder_lists()

set(below core simd symmetric params scheme analysis)
set(generated -I${CMAKE_CURRENT_BINARY_DIR})
ntru_layer(catalogue COLD
  SOURCES assess.cpp build_set.cpp catalogue.cpp engines.cpp family.cpp fast_folders.cpp labels.cpp
          siblings.cpp
  LAYERS ${below} kernels
  OPTIONS ${generated})
ntru_layer(catalogue_with_ntl COLD NTL
  SOURCES ntl_folders.cpp
  LAYERS ${below}
  OPTIONS ${generated})
ntru_layer(catalogue_without_ntl COLD WITHOUT_NTL
  SOURCES no_ntl_folders.cpp
  LAYERS ${below})
