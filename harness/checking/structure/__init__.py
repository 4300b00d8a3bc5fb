"""Checks how a subject computes a sample: its graph and its kernels."""
