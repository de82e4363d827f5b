"""Runs in a target's interpreter, with only the standard library, numpy and the framework."""
