"""Pairs two modules, and finds the first submodule in which they diverge."""
