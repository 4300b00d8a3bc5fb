"""Inspects an unknown engine and writes an adapter for it. Needs only numpy.

Every guess is a piece of source text, so what passed the checks is what gets written.
"""
