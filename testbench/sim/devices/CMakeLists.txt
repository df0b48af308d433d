foreach(device genesis_pad speaker spi_flash vga_monitor)
  add_bench(${device}_model SOURCES ${device}_test.cpp LIBRARIES mazerunner_devices)
endforeach()
