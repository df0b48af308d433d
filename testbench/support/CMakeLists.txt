# What benches share: maze geometry, a driver for the menus, and bots. It needs no verilated model.
add_library(bench_support STATIC dodger.cpp driver.cpp forecast.cpp maze.cpp walker.cpp)
target_link_libraries(bench_support PUBLIC mazerunner_devices)
