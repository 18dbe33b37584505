cmake_minimum_required(VERSION 3.22)

file(STRINGS plugin.yaml version_line REGEX "^version:")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(helm-milvus VERSION ${version} LANGUAGES CXX)

option(HELM_MILVUS_TESTS "Build the unit tests, and treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "" FORCE)
endif()
# The JSON header dominates compile time, and users compile when they install.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(CURL 7.77 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(ZLIB REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # before yaml-cpp 0.8
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${HELM_MILVUS_TESTS}>:-Werror>)

# A layer is a folder. It sees only the layers that it is given.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(kube nlohmann_json::nlohmann_json fmt::fmt)
target_link_libraries(kube PRIVATE yaml-cpp::yaml-cpp OpenSSL::Crypto ZLIB::ZLIB ${CMAKE_DL_LIBS})
target_include_directories(kube SYSTEM PRIVATE $<TARGET_PROPERTY:CURL::libcurl,INTERFACE_INCLUDE_DIRECTORIES>)
target_include_directories(kube PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(kube PUBLIC HELM_MILVUS_VERSION="${PROJECT_VERSION}")
add_layer(storage kube)
add_layer(renderers storage)
add_layer(checks renderers)
add_layer(plugin checks CLI11::CLI11)

# The hook's script is these files, in the order of their names, without the lines that are only comments.
file(GLOB script_parts CONFIGURE_DEPENDS renderers/prepare/*.sh)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS plugin.yaml ${script_parts})
foreach(part IN LISTS script_parts)
  file(READ ${part} text)
  string(APPEND script "\n${text}")
endforeach()
string(REGEX REPLACE "\n *#[^\n]*" "" script "${script}")
string(STRIP "${script}" script)
file(CONFIGURE OUTPUT generated/prepare_script.inc CONTENT "R\"script(@script@\n)script\"\n" @ONLY)

add_executable(helm-milvus plugin/main.cpp)
target_link_libraries(helm-milvus PRIVATE plugin)
# A release archive has its libraries in lib/. Only the older kind of run path also holds for their dependencies.
set_target_properties(helm-milvus PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
target_link_options(helm-milvus PRIVATE LINKER:--disable-new-dtags)
install(TARGETS helm-milvus RUNTIME DESTINATION bin COMPONENT program)

if(HELM_MILVUS_TESTS)
  add_subdirectory(tests/unit)
endif()
