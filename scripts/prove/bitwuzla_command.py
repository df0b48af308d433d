#!/usr/bin/env python3
"""The command `bitwuzla`, as SymbiYosys calls it: SMT-LIB questions in, answers out.

Debian has no Bitwuzla, and its makers' Python package holds the solver but not the command.
"""

import importlib
import sys

bitwuzla = importlib.import_module("bitwuzla")  # installed only in build/venv, and has no types

if __name__ == "__main__":
    if "--help" in sys.argv:
        print("usage: bitwuzla [--lang smt2] < FILE")  # the caller tells versions apart by --lang
    else:
        bitwuzla.Parser(bitwuzla.TermManager(), bitwuzla.Options()).parse("<stdin>")
