add_bench(picture SOURCES picture_test.cpp motion_test.cpp LIBRARIES bench_rig)

add_verilated_model(Vscreens)
add_bench(vblank LIBRARIES bench_rig Vscreens)
