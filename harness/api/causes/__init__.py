"""From a failing case to its cause: the condition, the smallest call, and what shares it."""
