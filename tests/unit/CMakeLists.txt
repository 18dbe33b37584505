find_package(Catch2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(unit-tests ${sources})
target_compile_definitions(unit-tests PRIVATE UNIT_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(unit-tests PRIVATE -O0)
target_link_libraries(unit-tests PRIVATE layer-plugin)
if(Catch2_VERSION VERSION_LESS 3)
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(catch-main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_compile_options(catch-main PRIVATE -O0)
  target_link_libraries(catch-main PUBLIC Catch2::Catch2)
  target_link_libraries(unit-tests PRIVATE catch-main)
  target_compile_definitions(unit-tests PRIVATE CATCH2_V2)
else()
  target_link_libraries(unit-tests PRIVATE Catch2::Catch2WithMain)
endif()

add_test(NAME unit COMMAND unit-tests)

# Listed here for the linter; scripts/fuzz builds it.
add_library(fuzz-target OBJECT EXCLUDE_FROM_ALL ../fuzz/fuzz.cpp)
target_link_libraries(fuzz-target PRIVATE layer-kube)
