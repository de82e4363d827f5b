"""Conditions on a call, which are judged alike on real inputs and on what source code shows."""
