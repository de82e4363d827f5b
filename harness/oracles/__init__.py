"""The kinds of expectation, one class a file, and the one place that gives verdicts."""
