"""What the docs say an op computes, evaluated in high precision, and how close is close."""
