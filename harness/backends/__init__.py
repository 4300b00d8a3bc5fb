"""Runs jobs on a framework, in this process or in another."""
