"""Runs that stop in time: the likeliest cases first, across all ops."""
