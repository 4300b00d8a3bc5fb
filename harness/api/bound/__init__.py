"""Judges a result by a bound that comes from the steps of the reference itself."""
