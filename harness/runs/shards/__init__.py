"""Joins the results of a run that was split across machines."""
