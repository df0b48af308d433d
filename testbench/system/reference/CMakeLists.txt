# The rules in plain C++, and the bench that holds the RTL to them. See docs/lockstep.md.
add_harness_library(bench_reference census.cpp lasso.cpp lockstep.cpp menus.cpp play.cpp players.cpp
                    screens.cpp)
target_link_libraries(bench_reference PUBLIC bench_support mazerunner_model mazerunner_system)

add_bench(lockstep LONG LIBRARIES bench_reference)
