"""What `./run prove` adds to SymbiYosys: a solver to call, and the search for covers."""
