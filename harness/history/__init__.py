"""Runs over time: baselines, and the difference, merge and combination of result files."""
