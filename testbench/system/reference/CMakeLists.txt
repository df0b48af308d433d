# The rules in plain C++, and the bench that holds the RTL to them. See docs/lockstep.md.
add_harness_library(bench_reference census.cpp lasso.cpp lockstep.cpp menus.cpp play.cpp players.cpp
                    screens.cpp)
target_link_libraries(bench_reference PUBLIC bench_support mazerunner_model mazerunner_system)

add_bench(lockstep START_FIRST LIBRARIES bench_reference NOT_SHORT_TESTS *.ReachEvery*)

# The bench follows the released wins of Lasso.
foreach(win lasso lasso-3)
  execute_process(COMMAND gzip --decompress COMMAND_ERROR_IS_FATAL ANY
                  INPUT_FILE "${CMAKE_CURRENT_SOURCE_DIR}/../released/${win}.replay.gz"
                  OUTPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/${win}.replay")
endforeach()
target_compile_definitions(lockstep_test PRIVATE RELEASED="${CMAKE_CURRENT_BINARY_DIR}")
