"""Runs one case on the subject and the reference, and has it judged."""
