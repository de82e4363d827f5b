"""A target's documented APIs: their docs, the calls in their examples, and their traits."""
