"""Proves the properties in testbench/formal/ with Yosys and ABC."""
