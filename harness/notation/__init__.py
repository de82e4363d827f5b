"""How spec files write values and single fields."""
