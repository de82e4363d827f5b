"""Typed data shared by the harness and its workers. It needs only Python 3.9 and numpy."""
