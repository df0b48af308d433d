# What Windows reads from the .exe itself: its icon, its version and its manifest.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing "${PROJECT_SOURCE_DIR}/packaging/mazerunner.svg")
set(pictures "")
foreach(size 16 32 48 64 256)
  add_custom_command(OUTPUT icon-${size}.png DEPENDS "${drawing}"
                     COMMAND "${RSVG_CONVERT}" --width ${size} --output icon-${size}.png "${drawing}"
                     VERBATIM)
  list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT mazerunner.ico DEPENDS ${pictures}
                   COMMAND "${ICOTOOL}" --create --output mazerunner.ico ${pictures} VERBATIM)

configure_file(mazerunner.rc.in mazerunner.rc @ONLY)
configure_file(mazerunner.manifest mazerunner.manifest COPYONLY)
set(here "${CMAKE_CURRENT_BINARY_DIR}")
add_library(windows_resources OBJECT "${here}/mazerunner.rc" "${here}/mazerunner.ico")
target_include_directories(windows_resources PRIVATE "${here}")
set_source_files_properties("${here}/mazerunner.rc" PROPERTIES
                            OBJECT_DEPENDS "${here}/mazerunner.ico;${here}/mazerunner.manifest")
set_target_properties(windows_resources PROPERTIES EXPORT_COMPILE_COMMANDS OFF COMPILE_OPTIONS "")
target_link_libraries(mazerunner PRIVATE windows_resources)
