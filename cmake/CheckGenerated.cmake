# Script: stops the build if a package has changed since sim/model/rtl_types.hpp was written from
# it. It needs no Python, as rtl_types.md5 lists each package with a hash of its text. The hashes are
# kept out of the header, so that an edit which leaves the types alone compiles nothing for them.
#
# cmake -DROOT=... -P CheckGenerated.cmake
file(STRINGS "${ROOT}/sim/model/rtl_types.md5" entries)
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([0-9a-f]+) (.+)" entry "${entry}")
  set(pinned ${CMAKE_MATCH_1})
  set(package ${CMAKE_MATCH_2})
  file(READ "${ROOT}/${package}" text)
  string(REGEX REPLACE "//[^\n]*|[ \t\r\n]" "" text "${text}")
  string(MD5 hash "${text}")
  if(NOT hash STREQUAL pinned)
    message(FATAL_ERROR "${package} has changed, and with it the C++ types. Run ./run generate")
  endif()
endforeach()
