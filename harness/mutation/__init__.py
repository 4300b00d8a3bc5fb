"""Measures the catalogue: which faults, planted in torch's own ops, does it catch?"""
