"""The expression language: its parser, its trees as plain data, and their interpreter."""
