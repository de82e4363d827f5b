"""Docstrings and .rst pages, read into one model of a documented API. Imports no framework."""
