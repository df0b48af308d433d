"""VHDL becomes Verilog, so that it runs fast, and GHDL's simulator checks the result.

    syntax, source_file, library   what each file declares, and which files an entity needs
    types, generics, edits         copies of those files, which behave as on a board
    stand_ins                      entities in place of the makers' clock cells
    ghdl, netlist                  GHDL's synthesis makes a netlist of the copies
    latches, memories              what its gates mean
    gates, verilog                 the netlist is written as Verilog
    simulation                     GHDL compiles the copies for its simulator
    entity_build                   all of that, for one entity with one set of generics
    modules, translation           what the rest of the build sees of an entity
"""
