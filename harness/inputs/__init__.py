"""Inputs derived from a valid call: mutations of it, and smaller ones."""
