"""Reads YAML specs, and makes a target and its samples from each."""
