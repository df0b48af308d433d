# Install script: brings the program in the folder `build` up to date, since `./run build` leaves out
# the traced model. Under sudo it leaves nothing there that would stop the owner's next command.
if(CMAKE_SCRIPT_MODE_FILE)  # as under `cmake --install`, but not cpack
  file(REAL_PATH "${build}" configured)
  file(REAL_PATH "${CMAKE_SCRIPT_MODE_FILE}" started)
  cmake_path(IS_PREFIX configured "${started}" in_place)
  if(NOT in_place)
    message(FATAL_ERROR "This build folder was made in ${build}. Run ./run build first.")
  endif()
endif()

execute_process(COMMAND id -u OUTPUT_VARIABLE user OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND stat -L -c %U "${build}" OUTPUT_VARIABLE owner
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
set(as_owner "")
if(user EQUAL 0 AND owner AND NOT owner MATCHES "^(root|UNKNOWN)$")
  set(as_owner runuser -u "${owner}" --)
endif()
execute_process(COMMAND ${as_owner} "${CMAKE_COMMAND}" --build "${build}" --target mazerunner_traced
                WORKING_DIRECTORY "${build}" COMMAND_ERROR_IS_FATAL ANY)

# CMake writes this list last, and cannot write over one that belongs to root.
file(REMOVE "${build}/install_manifest.txt")
