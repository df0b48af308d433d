"""`./run view`: builds anyone's VGA design for the viewer.

A build goes through these files, in this order:

    finding, project, copies        which files there are
    project_file, tiny_tapeout      what a project's own file says,
    constraints                     and its pins
    source_file, hierarchy          which module is the top, and which files it needs
    vhdl/                           VHDL becomes Verilog
    design, preprocess, elaboration those files become one text, and slang reads it
    rewrite, dialect, stand_ins     it is edited, so that Verilator takes it,
    like_a_board, large_cases       runs it as a board would, and builds it quickly
    foreign_code                    nothing is left in it that could run on this computer
    lint, memory_files              what to warn of, and which files it loads
    boards, ports, wiring, wrapper  what each port is for, and a module that connects them so
    compiler, engine                Verilator and the C++ compiler make a library for the viewer
"""


class DesignError(Exception):
    """A fault in the design or the options. Its last line says what to try."""
