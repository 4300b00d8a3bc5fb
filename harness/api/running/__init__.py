"""Runs one call on a function or a module, forward and backward."""
