// The viewer's functions that the builder's edits call. verilated_design.cpp defines them.

// Gives the warning of that number, once.
import "DPI-C" function void view_warn(input int number);

// Gives an entity new inputs in GHDL's simulator. `simulator` is -1 at an instance's first call, and
// after that what the call has returned.
import "DPI-C" function int view_simulate(
  input  int          entity,
  input  int          simulator,
  input  bit [1023:0] inputs,
  output bit [1023:0] value,
  output bit [1023:0] known
);
