"""One thin module a command. Each has `add_arguments(parser)` and `main(options) -> Exit`."""
