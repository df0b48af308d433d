# The scripts behind `./run bitstream` and `./run flash`. refusals_test.py needs the FPGA tools.
foreach(part flow descriptions pins programming routing)
  add_python_test(flow ${part}_test)
endforeach()
