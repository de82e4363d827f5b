"""Specs once they are checked, and the cases that they give a target."""
