"""The standalone Python that a report offers for a result."""
