"""Derives cases from one example: its axes, the contents of its tensors, and a plan."""
