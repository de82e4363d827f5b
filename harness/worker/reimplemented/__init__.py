"""Ops that a framework lacks, built from its own primitives. One module a framework."""
