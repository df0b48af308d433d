"""VHDL becomes Verilog, so that it runs fast, and GHDL's simulator checks the result.

    syntax, source_file, library   what each file declares, and which files an entity needs
    types, generics, edits         copies of those files, which behave as on a board
    stand_ins, operators           the makers' clock cells, and operators that GHDL lacks
    ghdl, netlist                  GHDL's synthesis makes a netlist of the copies
    latches, signed_resize         faults of that netlist are mended
    gates, memories, verilog       the netlist is written as Verilog
    simulation                     GHDL compiles the copies for its simulator
    entity_build                   all of that, for one entity with one set of generics
    modules, translation           what the rest of the build sees of an entity
"""
