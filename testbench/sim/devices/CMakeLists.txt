foreach(device genesis_pad speaker spi_flash vga_monitor)
  add_bench(${device}_model SOURCES ${device}_test.cpp LIBRARIES mazerunner_devices)
endforeach()
add_bench(lab_devices NOT_SHORT LIBRARIES mazerunner_lab_devices)
