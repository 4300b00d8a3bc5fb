"""Specs to cases: shapes, values, layouts and uses."""
