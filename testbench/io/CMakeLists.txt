add_verilated_model(Vpad_reader)
add_bench(pad_reader LIBRARIES Vpad_reader mazerunner_devices)

add_verilated_model(Vscore_keeper SOURCES score_keeper.sv)
add_bench(saved_scores SOURCES saved_scores_test.cpp power_cut_test.cpp
          LIBRARIES Vscore_keeper mazerunner_devices)

add_verilated_model(Vflash_spi)
add_bench(flash_spi LIBRARIES Vflash_spi mazerunner_devices)
