"""One adapter a framework. Each imports its framework, so only a worker imports them."""

# Each framework's import name, and the name that pip knows it by.
BUILT_IN = {"numpy": "numpy", "torch": "torch", "paddle": "paddlepaddle", "mindspore": "mindspore"}
