"""Checks an adapter's own methods against known answers. Needs only numpy."""
