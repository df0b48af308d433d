"""VHDL becomes Verilog, so that it runs fast, and GHDL's simulator checks the result.

syntax, source_file, library      what each file declares, and which files an entity needs
copy, edits, types, generics      GHDL gets copies of those, which behave as on a board
synthesis_edits, simulator_edits  what only one of its two copies needs
port_ranges, port_types           what is mended only once GHDL has refused it
parts, operators                  the makers' parts, and operators that GHDL lacks
ghdl, netlist                     GHDL's synthesis makes a netlist
latches, signed_resize, memories  its faults are mended, and its arrays found
verilog, wires, gates             it is written as Verilog,
registers, arrays                 with what that stores
simulation                        GHDL compiles the copies for its simulator
entity_build                      all of that, for one entity with one set of generics
modules, translation              what the rest of the build sees of an entity
"""
