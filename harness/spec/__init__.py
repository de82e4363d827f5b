"""YAML to a validated spec to cases."""
