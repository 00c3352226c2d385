# Facts that are peculiar to one family, in folders that mirror src/families. A family needs no
# folder here: tests/catalogue and tests/security have the tests that hold for all of them.
ntru_test(families SOURCES published_set.cpp LIBRARIES ntru_test_sets)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
