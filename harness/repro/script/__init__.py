"""Writes a failing sample as a script that runs without the harness."""
