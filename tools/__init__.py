"""Helpers of noxfile.py and ./nox. Standard library only."""
