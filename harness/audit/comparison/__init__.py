"""Compares an API's page with its docstring, and says which of them the framework agrees with."""
