"""Checks the Python text of a call, and works out what it does."""
