"""Finds what a failure needs by running the subject on samples that differ in one thing."""
