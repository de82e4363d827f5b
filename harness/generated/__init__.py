"""Runs a formula's generated inputs on the targets, forward and backward."""
