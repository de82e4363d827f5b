"""The audit's checks, each with the promise that it holds the docs to."""

CHECKS = {
    "example": "Its examples run, and print what the docs show.",
    "signature": "Its parameters are documented, with their real names, order and defaults.",
    "dtype": "Every listed dtype works, and a page lists those of the docstring.",
    "raises": "It raises the errors that the docs promise, and a page lists the docstring's.",
    "returns": "It returns the type that its page and its docstring give.",
    "platform": "It has a kernel for this device, which the docs list.",
    "notice": "The changes that its docs announce for a version are still to come.",
    "reference": "The labels and names that the page uses exist.",
}
