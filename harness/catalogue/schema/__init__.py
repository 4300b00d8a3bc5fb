"""What specs and tolerance tables may hold, as pydantic models."""
