# Each layer is a folder and a library, and may include only the layers that come before it here.
set(layers util yaml net kube helm gitops storage milvus renderers checks status plugin)

add_custom_target(check-includes
  COMMAND ${CMAKE_COMMAND} "-DLAYERS=${layers}" -P cmake/check_includes.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)

set(previous "")
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/plugin/main.cpp$")
  add_library(layer-${layer} STATIC ${sources})
  target_link_libraries(layer-${layer} PUBLIC ${previous})
  add_dependencies(layer-${layer} check-includes)
  set(previous layer-${layer})
endforeach()
