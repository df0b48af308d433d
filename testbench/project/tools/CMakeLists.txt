# What `./run record` runs, and a check that the examples are what it would write.
add_executable(record_example record_example.cpp)
target_link_libraries(record_example PRIVATE bench_support mazerunner_model mazerunner_formats)

foreach(example check lasso ten-levels triple two-players)
  add_script_test(tools "./run record would leave ${example}.replay as it is"
                  NOT_SHORT DEPENDS record_example
                  COMMAND sh -c [["$0" "$1" | cmp - "$2"]] $<TARGET_FILE:record_example> ${example}
                          "${PROJECT_SOURCE_DIR}/examples/${example}.replay")
endforeach()

# What `./run pictures` films the game with.
add_executable(film film.cpp)
target_link_libraries(film PRIVATE mazerunner_session mazerunner_model)
