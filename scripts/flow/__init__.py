"""The FPGA flow behind ./run bitstream, flash, netlist, signoff and refresh."""
