"""Plain data shared by the harness and its workers. Standard library only."""
