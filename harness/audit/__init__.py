"""Documented APIs in, checks of the documentation out."""
