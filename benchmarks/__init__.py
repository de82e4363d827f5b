"""`nox -s bench`. docs/benchmark.md gives the method and the figures."""
