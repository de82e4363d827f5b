"""Targets, worker processes, scheduling and blame. Never imports a framework."""
