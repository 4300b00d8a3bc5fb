"""Finds the smallest sample that still fails in the same way."""
