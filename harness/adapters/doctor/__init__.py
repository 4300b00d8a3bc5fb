"""Checks an adapter's plumbing against known answers. Needs only numpy."""
