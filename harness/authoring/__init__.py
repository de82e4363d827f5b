"""Helps whoever writes specs: what is left to cover, and a first draft from the docs."""
