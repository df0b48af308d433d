add_bench(sound LIBRARIES bench_rig NOT_SHORT_TESTS Murmurs.AnEmptyLoop*)

add_verilated_model(Vsquare_voice)
add_verilated_model(Vsynthesizer)
add_bench(voices LIBRARIES Vsquare_voice Vsynthesizer mazerunner_devices)
