"""`./run view`: builds anyone's VGA design for the viewer.

A build goes through these files, in this order:

    finding, project, copies        which files there are
    project_file, tiny_tapeout      what a project's own file says,
    constraints                     and its pins
    source_file, hierarchy          which module is the top, and which files it needs
    vhdl/                           VHDL becomes Verilog
    design, preprocess, elaboration those files become one text, and slang reads it
    rewrite, dialect                it is edited, so that Verilator takes it,
    like_a_board, large_cases       runs it as a board would, and builds it quickly
    parts/, dependencies            the makers' parts get models, or are shown not to matter
    foreign_code                    nothing is left in it that could run on this computer
    lint, memory_files              what to warn of, and which files it loads
    wiring, bits                    what each port is for,
    boards                          by its pins,
    trial                           by what it does,
    ports, panel_ports,             or by its name
    tiny_tapeout_ports
    wrapper, rates, bench_file      a module that connects them so, and what the viewer is told
    library, engine                 Verilator and the C++ compiler make a library for the viewer

compiler.py puts these steps together. for_board.py goes on from there for a real board.
"""


class DesignError(Exception):
    """A fault in the design or the options. Its last line says what to try."""
