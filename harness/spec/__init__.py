"""YAML to validated specs."""
