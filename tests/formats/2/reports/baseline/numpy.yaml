# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.4.6
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: "The claim is false on purpose; see #1."
    upstream: https://example.org/issues/1
    minor: true
    cases:
      subtract/adds/vector: violation
