"""Models of the makers' parts, which neither Verilator nor GHDL has.

    model           what an instance says of a part, and what a model of it is
    catalogue       which parts are known, and the model for each
    clocks, plls    the clocks that the viewer makes, and the ratio of each PLL's outputs
    buffers         buffers, pins and dividers
    flip_flops, gates, fifos
                    those parts, of AMD's and Intel's
    wizards         a clock wizard of which only the name is known
    memory          RAMs and ROMs of any kind,
    amd, intel      each maker's settings for them,
    contents        and their .coe, .mif and .hex files
    instances       puts the models in the place of a Verilog design's instances

../vhdl/parts.py does the same for VHDL.
"""
