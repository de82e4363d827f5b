"""The routines that read a target's APIs and run their examples, in its interpreter."""
