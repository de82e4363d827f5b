"""Valid calls to edge cases, and what they find to a short list of minimal findings."""
