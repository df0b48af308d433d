"""Measures the simulation's speed. docs/performance.md gives the method."""
