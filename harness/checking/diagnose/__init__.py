"""Says what the numbers of a wrong result show. It changes no verdict."""
