"""`harness.check`: a function or a module against its reference, from one example."""
