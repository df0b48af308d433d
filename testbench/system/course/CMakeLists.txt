# The course: its small game, the designs that lead up to it, and the listings on its pages.
file(GLOB course_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/course/*.sv")

# A game takes a quarter of a billion clocks, so these models are built for speed.
include(ProbeFastEngine)
probe_fast_engine(fast_engine)
add_harness_library(course_screen screen.cpp)
target_link_libraries(course_screen PUBLIC bench_support)
add_harness_library(bench_course course_design.cpp)
target_compile_definitions(bench_course PRIVATE MAZERUNNER_FAST_ENGINE=$<BOOL:${fast_engine}>)
target_link_libraries(bench_course PUBLIC course_screen)
foreach(top walls carving walking maze_game)
  add_verilated_model(V${top} STANDALONE INLINE SOURCES ${course_sources}
                      OPTIONS --no-assert --x-assign fast -O3 -fno-dfg)
  target_link_libraries(bench_course PRIVATE V${top})
endforeach()

add_verilated_model(Vmaze_carver STANDALONE SOURCES ${course_sources})
add_bench(course NOT_SHORT SOURCES carver_test.cpp chapters_test.cpp game_test.cpp
          LIBRARIES bench_course Vmaze_carver)

add_python_test(listings listings_test)
foreach(unit Checks Folders Sprites)
  add_python_test(course_steps steps_test.${unit} VENV NOT_SHORT DEPENDS viewer
                  ENVIRONMENT "MAZERUNNER_VIEWER_FOLDER=$<TARGET_FILE_DIR:viewer>")
endforeach()
