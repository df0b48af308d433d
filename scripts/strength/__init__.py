"""Measures how much the benches notice: line coverage, and faults put in on purpose."""
