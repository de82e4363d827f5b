"""Suggestions for dead references, and the edits that `audit --fix` makes of them."""
