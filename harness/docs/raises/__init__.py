"""Reads the conditions under "Raises", in English and Chinese. docs/raises.md has the grammar."""
