"""Renders specs into pytest modules, and runs them under pytest and xdist."""
