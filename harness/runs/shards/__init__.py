"""Splits a run across machines, and joins the results."""
