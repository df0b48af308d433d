add_bench(faults SOURCES reset_test.cpp restart_test.cpp bad_devices_test.cpp LIBRARIES bench_rig START_FIRST)
