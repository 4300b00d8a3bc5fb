"""The expression language as plain data, and its interpreter. Needs only numpy."""
