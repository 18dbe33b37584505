# Fails if a file includes a header that its place in the layout does not allow. Every build runs it, from the
# project's root, with LAYERS in the order of their dependencies.
cmake_minimum_required(VERSION 3.22)

# Sets `fault` to why `file`, in `layer`, may not have this #include line; or unsets it.
function(judge_include layer file line)
  unset(fault PARENT_SCOPE)
  string(REGEX MATCH "([\"<])([^\">]*)" ignored "${line}")
  set(opening "${CMAKE_MATCH_1}")
  set(header "${CMAKE_MATCH_2}")
  string(REGEX MATCH "^(lib/)?[^/]*" folder "${header}")
  list(FIND LAYERS "${layer}" own_place)
  list(FIND LAYERS "${folder}" place)
  # Any other folder below checks/ is a topic, which only that topic may use.
  string(REGEX MATCH "^checks/[^/]+/" topic "${header}")
  if(topic MATCHES "^checks/(engine|context)/$")
    set(topic "")
  endif()

  if(header MATCHES "(^|/)\\.\\.?/" OR header MATCHES "//"
     OR (opening STREQUAL "\"" AND place EQUAL -1 AND NOT header MATCHES "^[a-z_]+\\.inc$"))
    set(fault "name the header by its path from the root, beginning with its layer" PARENT_SCOPE)
  elseif(place GREATER own_place AND header MATCHES "/")
    set(fault "${layer}/ may not use ${folder}/, which is a later layer" PARENT_SCOPE)
  elseif(topic AND NOT file MATCHES "^${topic}")
    set(fault "only ${topic} may use its own headers" PARENT_SCOPE)
  endif()
endfunction()

foreach(layer IN LISTS LAYERS)
  file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer}/*.cpp ${layer}/*.hpp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} lines REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS lines)
      judge_include(${layer} ${file} "${line}")
      if(DEFINED fault)
        message(SEND_ERROR "${file}: ${line}\n${fault}")
      endif()
    endforeach()
  endforeach()
endforeach()
