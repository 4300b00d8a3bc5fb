"""What every stage shares: the types that flow between them, dtypes, errors and files."""
