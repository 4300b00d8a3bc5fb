"""Torch's functions, composed from the primitives."""
