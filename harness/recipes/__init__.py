"""Runs the recipes of specs beside the calls that they stand in for."""
