"""Expectation and observation in, verdict out; baselines; comparison of runs."""
