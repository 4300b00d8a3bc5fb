"""Finds cases inside the limits of a subject that refuses much of the plan."""
