add_verilated_model(Vlfsr)
add_verilated_model(Vlfsr32 TOP lfsr PARAMETERS StepsPerDraw=1)
add_verilated_model(Vlfsr16 TOP lfsr PARAMETERS Width=16 Taps=16'hB400 StepsPerDraw=1)
add_bench(lfsr LIBRARIES Vlfsr Vlfsr32 Vlfsr16)

add_verilated_model(Vcell_ram)
add_bench(cell_ram LIBRARIES Vcell_ram bench_support)

# Every maze takes nine billion clocks, so this model is built for speed, as the game's are.
include(ProbeFastEngine)
probe_fast_engine(fast_engine)
add_verilated_model(Vmaze_bench INLINE SOURCES maze_bench.sv
                    OPTIONS --no-assert --x-assign fast -O3)
add_harness_library(bench_maze maze_bench.cpp)
target_compile_definitions(bench_maze PRIVATE MAZERUNNER_FAST_ENGINE=$<BOOL:${fast_engine}>)
target_link_libraries(bench_maze PUBLIC bench_support PRIVATE Vmaze_bench)

add_bench(maze
          SOURCES every_maze_test.cpp fairness_test.cpp maze_code_test.cpp worst_luck_test.cpp
          LIBRARIES bench_maze mazerunner_model)
target_compile_definitions(maze_test PRIVATE PINNED="${CMAKE_CURRENT_SOURCE_DIR}/pinned_mazes.txt")
