"""What changes when code moves from one framework to another."""
