"""A forward and backward step of four models, in each framework: `python -m benchmarks.steps`."""
