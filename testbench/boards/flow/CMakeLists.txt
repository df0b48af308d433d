# The scripts behind `./run bitstream` and `./run flash`. refusals_test.py and design_test.py need
# the FPGA tools.
foreach(part flow descriptions pins pipelining programming routing)
  add_python_test(flow ${part}_test)
endforeach()
