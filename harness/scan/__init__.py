"""Reads the calls in a project's source, and holds them against what a run shows. Runs nothing."""
