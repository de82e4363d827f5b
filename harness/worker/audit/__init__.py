"""The routines that the audit runs in a target's interpreter."""
