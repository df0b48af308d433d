add_verilated_model(Vsaved_scores)
add_bench(saved_scores SOURCES saved_scores_test.cpp power_cut_test.cpp
          LIBRARIES Vsaved_scores mazerunner_formats NOT_SHORT_TESTS */512_* */768_*)

add_verilated_model(Vflash_spi)
add_bench(flash_spi LIBRARIES Vflash_spi mazerunner_devices)
