"""Drawn faults: those of real kernels, with triggers that are drawn at random for each op."""
