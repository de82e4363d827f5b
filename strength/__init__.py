"""Measures how many planted faults the specs notice. docs/strength.md gives the method."""
