"""The graph's ops, each with its forward rule and its gradient rule side by side."""
