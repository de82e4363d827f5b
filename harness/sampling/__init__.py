"""Generated inputs: the domains that a claim declares, and the plan of what to draw from them."""
