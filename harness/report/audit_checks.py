"""The audit's checks, each with the promise that it holds the docs to."""

CHECKS = {
    "example": "Its examples run, and print what the docs show.",
    "signature": "The documented names, order and defaults of its parameters are the real ones.",
    "dtype": "Every listed dtype works.",
    "raises": "It raises the errors that the docs promise.",
    "platform": "It has a kernel for this device, which the docs list.",
    "reference": "The labels and names that the page uses exist.",
}
