"""`./run view`: builds anyone's VGA design for the viewer.

A build goes through these files, in this order:

    project, copies, tiny_tapeout  which files there are
    vhdl, ghdl, ghdl_faults        VHDL becomes Verilog
    source_file, hierarchy         which module is the top, and which files it needs
    design, rewrite, stand_ins     those files become one text, which Verilator can take
    foreign_code                   nothing is left in it that could run on this computer
    ports, wiring, wrapper         what each port is for, and a module that connects them so
    compiler, engine               Verilator and the C++ compiler make a library for the viewer
"""


class DesignError(Exception):
    """A fault in the design or the options. Its last line says what to try."""
