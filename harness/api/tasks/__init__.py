"""`harness check`: a task and its solution, in the convention of KernelBench."""
