add_bench(sound LIBRARIES bench_rig)
